import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

import { SURFACE_KINDS, type SurfaceKind, type SurfaceWords } from '../../engine/fields/layout.ts';
import { surfacesOf } from '../../sim/surfaces.ts';
import { TexelPanel, type TexelSources } from '../texel/texel-panel.tsx';
import type { Timeline } from '../time/timeline.ts';
import { coalesced } from '../../ui/turns.ts';
import { Toggle } from '../widgets/controls.tsx';
import { type Cursor, HeatMap } from '../widgets/heat-map.tsx';
import { usePolled } from '../widgets/hooks.ts';
import { emberRamp, extentOf } from '../../ui/ramps.ts';
import { FIELD_CHOICES } from './choices.ts';
import { FieldCard } from './field-card.tsx';
import { fieldValues, isEmpty, texelText } from './field-values.ts';

const READ_INTERVAL_MS = 250;

interface Surface {
  readonly handle: number;
  readonly kind: SurfaceKind;
  readonly words: SurfaceWords;
}

interface Readback {
  readonly tick: number;
  readonly surfaces: readonly Surface[];
}

/** The last field that holds anything is the one furthest down the cooking chain. */
function Thumbnail({ kind, words }: Surface): JSX.Element {
  const field = SURFACE_KINDS[kind].fields.findLast((name) => !isEmpty(words, name)) ?? 'mask';
  const values = fieldValues(words, field);
  return <HeatMap label={field} values={values} ramp={emberRamp(extentOf(values))} />;
}

function CursorPlace({ cursor: { value: texel } }: { cursor: Cursor }): JSX.Element {
  const place = texel !== null && `texel ${texelText(texel)}`;
  return <output class="hint cursor-place">{place || 'Click a texel to ask it why.'}</output>;
}

function useReadback(timeline: Timeline): Readback {
  const [readback, setReadback] = useState<Readback>({ tick: 0, surfaces: [] });
  const cook = timeline.cook.value!;
  const tick = usePolled(() => cook.kitchen.tick, READ_INTERVAL_MS);
  const read = useMemo(
    () =>
      coalesced(async () => {
        const { backend, kitchen } = timeline.cook.peek()!;
        const [handles, live, at] = [surfacesOf(kitchen), [...kitchen.surfaces], kitchen.tick];
        const all = await backend.read(handles);
        const surfaces = handles.map((handle, index) => ({
          handle,
          kind: live[handle]!.kind,
          words: all[index]!,
        }));
        setReadback({ tick: at, surfaces });
      }),
    [timeline],
  );
  useEffect(() => void read(), [cook, tick]);
  return readback;
}

export function FieldsTab(sources: TexelSources): JSX.Element {
  const { tick, surfaces } = useReadback(sources.timeline);
  const { surface: wanted, texel: picked, fitted } = FIELD_CHOICES;
  const cursor = useSignal<number | null>(null);
  const chosen =
    surfaces.find(({ handle }) => handle === wanted.value) ??
    surfaces.find(({ kind }) => kind === 'food') ??
    surfaces[0];
  // The question stays with its surface, through a seek to when there was none.
  const asked = picked.value === null ? undefined : (wanted.value ?? chosen?.handle);
  useEffect(() => {
    if (asked !== undefined) wanted.value = asked;
  }, [asked]);

  return (
    <>
      <div class="surfaces" role="group" aria-label="Surfaces">
        {surfaces.map((surface) => (
          <button
            key={surface.handle}
            aria-label={`Surface ${surface.handle}: ${surface.kind}`}
            aria-pressed={surface === chosen}
            onClick={() => (wanted.value = surface.handle)}
          >
            <Thumbnail {...surface} />
            {surface.handle} {surface.kind}
          </button>
        ))}
      </div>
      <div class="control-row">
        <Toggle label="Fit the colours to the values" value={fitted} />
        <CursorPlace cursor={cursor} />
      </div>
      <div class={picked.value === null ? 'field-cards' : 'field-cards small'} data-tick={tick}>
        {chosen &&
          SURFACE_KINDS[chosen.kind].fields.map((field) => (
            <FieldCard
              key={field}
              surface={chosen.words}
              {...{ field, cursor, picked }}
              fitted={fitted.value}
            />
          ))}
      </div>
      {asked !== undefined && (
        <TexelPanel
          key={[asked, picked.value].join()}
          {...sources}
          texel={{ surface: asked, index: picked.value! }}
          onClose={() => (picked.value = null)}
        />
      )}
    </>
  );
}
