import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { tuningFileText } from '../../formats/tuning-file.ts';
import { download } from '../../ui/download.ts';
import { Complaint, FileButton, TextBox, Toggle } from '../widgets/controls.tsx';
import { counted } from '../../ui/wording.ts';
import { useTask } from '../widgets/hooks.ts';
import type { LiveTuning } from './live-tuning.ts';
import { SliderPane } from './slider-pane.ts';

export function TuningTab({ tuning }: { tuning: LiveTuning }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const pane = useRef<SliderPane | null>(null);
  const search = useSignal('');
  const changedOnly = useSignal(false);
  const fromOtherRules = useSignal(false);
  const importing = useTask();
  const defaults = tuning.defaults.value;
  const changes = tuning.changes.value;
  const changeCount = Object.keys(changes).length;
  const filter = { search: search.value, changedOnly: changedOnly.value };

  useLayoutEffect(() => {
    const made = (pane.current = new SliderPane(holder.current!, tuning));
    return () => made.dispose();
  }, [defaults]);
  useLayoutEffect(() => {
    pane.current!.refresh();
    pane.current!.filter(filter);
  }, [defaults, changes, filter.search, filter.changedOnly]);

  function save(): void {
    const contents = new Blob([tuningFileText(changes)], { type: 'application/json' });
    download('toastsim-tuning.json', contents);
  }

  return (
    <>
      <div class="control-row pinned">
        <TextBox label="Find" value={search} />
        <Toggle label={`Changed only (${changeCount})`} value={changedOnly} />
        <button disabled={changeCount === 0} onClick={() => tuning.reset()}>
          Reset all
        </button>
        <button onClick={save}>Export</button>
        <FileButton
          label="Import"
          noun="tuning file"
          task={importing}
          onText={(text) => void (fromOtherRules.value = tuning.import(text).rulesChanged)}
        />
      </div>
      <Complaint message={importing.error && `${importing.error}. Nothing was changed`} />
      {fromOtherRules.value && changeCount > 0 && (
        <p class="notice-box">
          The file was made for other rules than these, so its {counted(changeCount, 'change')} may
          not cook as they did.
        </p>
      )}
      <p class="hint">Let go of a slider, and the cook is made again up to now with that value.</p>
      <div class="sliders" ref={holder} />
    </>
  );
}
