import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

import { FIELD_NAMES, GRID_SIZE, type SurfaceWords } from '../../engine/fields/layout.ts';
import { surfacesOf } from '../../sim/surfaces.ts';
import type { Timeline } from '../time/timeline.ts';
import { coalesced } from '../../ui/turns.ts';
import { Toggle } from '../widgets/controls.tsx';
import { type Cursor, HeatMap } from '../widgets/heat-map.tsx';
import { usePolled } from '../widgets/hooks.ts';
import { emberRamp, extentOf } from '../../ui/ramps.ts';
import { FieldCard } from './field-card.tsx';
import { fieldValues, isEmpty } from './field-values.ts';

const READ_INTERVAL_MS = 250;

interface Readback {
  readonly tick: number;
  readonly surfaces: readonly SurfaceWords[];
}

/** The last field that holds anything is the one furthest down the cooking chain. */
function Thumbnail({ surface }: { surface: SurfaceWords }): JSX.Element {
  const field = FIELD_NAMES.findLast((name) => !isEmpty(surface, name)) ?? 'mask';
  const values = fieldValues(surface, field);
  return <HeatMap label={field} values={values} ramp={emberRamp(extentOf(values))} />;
}

function CursorPlace({ cursor: { value: texel } }: { cursor: Cursor }): JSX.Element {
  const place = texel !== null && `texel (${texel % GRID_SIZE}, ${Math.floor(texel / GRID_SIZE)})`;
  return <output class="hint">{place || 'Point at a map to read every field there.'}</output>;
}

function useReadback(timeline: Timeline): Readback {
  const [readback, setReadback] = useState<Readback>({ tick: 0, surfaces: [] });
  const cook = timeline.cook.value!;
  const tick = usePolled(() => cook.kitchen.tick, READ_INTERVAL_MS);
  const read = useMemo(
    () =>
      coalesced(async () => {
        const { backend, kitchen } = timeline.cook.peek()!;
        setReadback({ tick: kitchen.tick, surfaces: await backend.read(surfacesOf(kitchen)) });
      }),
    [timeline],
  );
  useEffect(() => void read(), [cook, tick]);
  return readback;
}

export function FieldsTab({ timeline }: { timeline: Timeline }): JSX.Element {
  const { tick, surfaces } = useReadback(timeline);
  const wanted = useSignal(0);
  const fitted = useSignal(true);
  const cursor = useSignal<number | null>(null);
  const chosen = Math.min(wanted.value, surfaces.length - 1);
  const surface = surfaces[chosen];

  return (
    <>
      <div class="surfaces" role="group" aria-label="Surfaces">
        {surfaces.map((words, index) => (
          <button
            key={index}
            aria-label={`Surface ${index}`}
            aria-pressed={index === chosen}
            onClick={() => (wanted.value = index)}
          >
            <Thumbnail surface={words} />
            {index}
          </button>
        ))}
      </div>
      <div class="control-row">
        <Toggle label="Fit the colours to the values" value={fitted} />
        <CursorPlace cursor={cursor} />
      </div>
      <div class="field-cards" data-tick={tick}>
        {surface &&
          FIELD_NAMES.map((field) => (
            <FieldCard key={field} {...{ surface, field, cursor }} fitted={fitted.value} />
          ))}
      </div>
    </>
  );
}
