import type { JSX } from 'preact';

import type { Tilt } from '../recipe/controls.ts';
import { KeyCap } from './key-cap.tsx';
import type { Intents } from './intents.ts';

const ANGLE_STEPS = 100;

/** The kitchen's one instrument. It is also the control for the blade's angle, by touch or by mouse. */
export function Gauge({ tilt, intents }: { tilt: Tilt; intents: Intents }): JSX.Element {
  const { angle, yieldAngle, cutAngle, scrapeAngle, does } = tilt;
  return (
    <div
      class="gauge"
      data-action="angle"
      data-place="angle"
      data-pad-skips
      style={{ '--yield': Math.min(yieldAngle, 1), '--cut': cutAngle, '--limit': scrapeAngle }}
    >
      <span>
        <KeyCap of="q" /> flat
      </span>
      <output>{does}</output>
      <span>
        steep <KeyCap of="e" />
      </span>
      <div class="track">
        {yieldAngle > 0 && <i class="yield" title="It flows from here" />}
        <i class="limit" title="It scrapes from here" />
        <input
          type="range"
          aria-label="Blade angle"
          aria-valuetext={`${Math.round(angle * ANGLE_STEPS)}: ${does}`}
          min={0}
          max={ANGLE_STEPS}
          value={Math.round(angle * ANGLE_STEPS)}
          onInput={(event) =>
            intents.send(tilt.to(event.currentTarget.valueAsNumber / ANGLE_STEPS))
          }
          // Or it would keep the arrow keys from the blade.
          onPointerUp={(event) => event.currentTarget.blur()}
        />
      </div>
    </div>
  );
}
