import type { JSX } from 'preact';

import type { Blade } from '../game/controls.ts';
import { knifeAngle } from '../sim/commands.ts';
import { workAt } from '../stations/knife/rules/blade.ts';
import { ANGLE_STEPS, type BladeWork, SCRAPE_ANGLE } from '../stations/knife/rules/state.ts';
import { KeyCap } from './key-cap.tsx';
import type { Intents } from './intents.ts';

const WORK_WORDS: Readonly<Record<BladeWork, string>> = {
  tearing: 'tears',
  spreading: 'spreads',
  scraping: 'scrapes',
};

/** The kitchen's one instrument. It is also the control for the blade's angle, by touch or by mouse. */
export function Gauge({
  blade: { angle, yieldAngle },
  intents,
}: {
  blade: Blade;
  intents: Intents;
}): JSX.Element {
  const work = WORK_WORDS[workAt(angle, yieldAngle)];
  const tooHard = yieldAngle > SCRAPE_ANGLE;
  return (
    <div
      class="gauge"
      data-pad-skips
      style={{ '--yield': Math.min(yieldAngle, 1), '--limit': SCRAPE_ANGLE }}
    >
      <span>
        <KeyCap of="q" /> flat
      </span>
      <output>{tooHard && angle <= SCRAPE_ANGLE ? 'too hard: tears' : work}</output>
      <span>
        steep <KeyCap of="e" />
      </span>
      <div class="track">
        {yieldAngle > 0 && <i class="yield" title="It flows from here" />}
        <i class="limit" title="It scrapes from here" />
        <input
          type="range"
          aria-label="Blade angle"
          aria-valuetext={`${Math.round(angle * ANGLE_STEPS)}: ${work}`}
          min={0}
          max={ANGLE_STEPS}
          value={Math.round(angle * ANGLE_STEPS)}
          onInput={(event) =>
            intents.send(knifeAngle(event.currentTarget.valueAsNumber / ANGLE_STEPS))
          }
          // Or it would keep the arrow keys from the blade.
          onPointerUp={(event) => event.currentTarget.blur()}
        />
      </div>
    </div>
  );
}
