// A plate from several stations is judged on its coolest part.
import { ZERO_CELSIUS } from '../heat/core.ts';
import type { Finding } from './finding.ts';
import type { Marking } from './scorecard.ts';
import { tally } from './tally.ts';

export interface TimingCase {
  readonly parts: readonly { readonly name: string; readonly kelvin: number }[];
  /** In °C. */
  readonly warmth: Marking;
}

export function judgeTiming({ parts, warmth }: TimingCase): Finding {
  const { name, kelvin } = parts.reduce((coolest, part) =>
    part.kelvin < coolest.kelvin ? part : coolest,
  );
  const celsius = kelvin - ZERO_CELSIUS;
  return tally({
    key: 'plate.warmth',
    label: 'Coolest part',
    group: 'THE TIMING',
    value: celsius,
    marking: warmth,
    measured: `${name.toLowerCase()}, ${celsius.toFixed(0)} °C`,
    target: `${warmth.full} °C or more`,
    advice: `The ${name.toLowerCase()} had to wait. Start the slow things first, so that all finish together.`,
    fault: 'plate.cool',
    praise: 'plate.together',
  });
}
