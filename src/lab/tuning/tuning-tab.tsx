import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { tuningFileText } from '../../formats/tuning-file.ts';
import { download } from '../../ui/download.ts';
import { ConstantSliders, pathOf } from '../edits/constant-sliders.tsx';
import type { LiveConstants } from '../edits/live-constants.ts';
import { kept } from '../keeping/kept.ts';
import type { Offers } from '../keeping/offers.ts';
import { Complaint, FileButton, TextBox, Toggle } from '../widgets/controls.tsx';
import { counted } from '../../ui/wording.ts';
import { matchesSearch } from '../widgets/format.ts';
import { useTask } from '../widgets/hooks.ts';
import type { LiveTuning } from './live-tuning.ts';
import { SliderPane } from './slider-pane.ts';

interface TuningProps {
  readonly tuning: LiveTuning;
  readonly constants: LiveConstants;
  readonly offers: Pick<Offers, 'settingAside'>;
}

export function TuningTab({ tuning, constants, offers }: TuningProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const pane = useRef<SliderPane | null>(null);
  const search = kept('tuning.search', '');
  const changedOnly = kept('tuning.changedOnly', false);
  const fromOtherRules = useSignal(false);
  const importing = useTask();
  const defaults = tuning.defaults.value;
  const changes = tuning.changes.value;
  const changeCount = Object.keys(changes).length;
  const filter = { search: search.value, changedOnly: changedOnly.value };

  const marked = constants.marks.value.constants;
  const moved = marked.filter(
    (each) => (constants.savedValueOf(each) ?? each.value) !== each.value,
  );
  const found = (filter.changedOnly ? moved : marked).filter((each) =>
    matchesSearch(`shaders.${pathOf(each)}`, filter.search),
  );

  function resetAll(): void {
    offers.settingAside('reset', () => {
      tuning.reset();
      for (const each of moved) void constants.set(each, constants.savedValueOf(each)!);
    });
  }

  function takeUpFile(text: string): void {
    offers.settingAside('replaced', () => {
      fromOtherRules.value = tuning.import(text).rulesChanged;
    });
  }

  useLayoutEffect(() => {
    const made = (pane.current = new SliderPane(holder.current!, tuning));
    return () => made.dispose();
  }, [defaults]);
  useLayoutEffect(() => {
    pane.current!.show(filter);
  }, [defaults, changes, filter.search, filter.changedOnly]);

  function save(): void {
    const contents = new Blob([tuningFileText(changes)], { type: 'application/json' });
    download('toastsim-tuning.json', contents);
  }

  return (
    <>
      <div class="control-row pinned">
        <TextBox label="Find" value={search} />
        <Toggle label={`Changed only (${changeCount + moved.length})`} value={changedOnly} />
        <button disabled={changeCount + moved.length === 0} onClick={resetAll}>
          Reset all
        </button>
        <button onClick={save}>Export</button>
        <FileButton label="Import" noun="tuning file" task={importing} onText={takeUpFile} />
      </div>
      <Complaint message={importing.error && `${importing.error}. Nothing was changed`} />
      {fromOtherRules.value && changeCount > 0 && (
        <p class="notice-box">
          The file was made for other rules than these, so its {counted(changeCount, 'change')} may
          not cook as they did.
        </p>
      )}
      <p class="hint">As a slider moves, the cook is made again up to now with that value.</p>
      <div class="sliders" ref={holder} />
      {found.length > 0 && <h2>In the shaders</h2>}
      <ConstantSliders constants={constants} shown={found} labelOf={pathOf} />
    </>
  );
}
