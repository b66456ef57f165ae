import { idsOf } from '../../../engine/ids.ts';
import type { Sweepable } from '../../../sweep/sweepable.ts';
import type { ToasterCommand } from '../state.ts';
import { TUNING } from '../tuning.ts';

export const SWEEP: Sweepable = {
  verb: 'toast',
  usualFood: 'white',
  gearKind: 'toaster',
  gearPaths: Object.fromEntries(idsOf(TUNING.toasters).map((id) => [id, `toaster.toasters.${id}`])),
  load: (bread) => [{ type: 'toaster.load', bread }],
  start: (level): ToasterCommand[] => [
    { type: 'toaster.dial', level },
    { type: 'toaster.lever', down: true },
  ],
};
