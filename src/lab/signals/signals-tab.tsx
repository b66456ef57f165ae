import type { JSX } from 'preact';

import { secondsToTicks, TICK_SECONDS } from '../../sim/clock.ts';
import { kept } from '../keeping/kept.ts';
import type { Playback } from '../time/playback.ts';
import type { Timeline } from '../time/timeline.ts';
import { Chart } from '../widgets/chart.tsx';
import { TextBox, Toggle } from '../widgets/controls.tsx';
import { brief, matchesSearch } from '../widgets/format.ts';
import { counted } from '../../ui/wording.ts';
import { usePolled } from '../widgets/hooks.ts';
import { SAMPLE_INTERVAL_TICKS } from './signal-log.ts';

const REDRAW_INTERVAL_MS = 200;
const MOST_CHARTS = 24;
const CHART_PIXELS = 96;

interface SignalsProps {
  readonly timeline: Timeline;
  readonly playback: Playback;
}

export function SignalsTab({ timeline, playback }: SignalsProps): JSX.Element {
  const search = kept('signals.search', '');
  const withSteady = kept('signals.withSteady', false);
  const cook = timeline.cook.value!;
  usePolled(() => `${cook.kitchen.tick} of ${timeline.tape.endTick}`, REDRAW_INTERVAL_MS);
  const { byPath, moving, seconds } = timeline.signals;
  const found = [...byPath].filter(
    ([path]) => matchesSearch(path, search.value) && (withSteady.value || moving.has(path)),
  );
  const now = Math.floor(cook.kitchen.tick / SAMPLE_INTERVAL_TICKS);

  function goTo(second: number): void {
    playback.paused.value = true;
    void timeline.seek(secondsToTicks(second));
  }

  return (
    <>
      <div class="control-row pinned">
        <TextBox label="Find" value={search} />
        <Toggle label="Also those that have not changed" value={withSteady} />
      </div>
      <p class="hint">
        {found.length} of the {counted(byPath.size, 'number')} in the rules' state
        {found.length > MOST_CHARTS && `; the first ${MOST_CHARTS} are drawn`}. Click a plot to go
        to that moment.
      </p>
      <div class="strips">
        {found.slice(0, MOST_CHARTS).map(([path, values]) => (
          <figure key={path} data-signal={path}>
            <figcaption>
              {path} <output>{typeof values[now] === 'number' ? brief(values[now]) : '–'}</output>
            </figcaption>
            <Chart
              xLabel="seconds"
              x={seconds}
              lines={[{ label: 'value', values }]}
              height={CHART_PIXELS}
              marker={cook.kitchen.tick * TICK_SECONDS}
              group="signals"
              onPick={goTo}
            />
          </figure>
        ))}
      </div>
    </>
  );
}
