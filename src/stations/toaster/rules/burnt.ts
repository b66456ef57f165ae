import type { Op } from '../../../engine/fields/ops.ts';
import { AMOUNT_ONE, amountOf, FACTOR_ONE } from '../../../engine/math/fixed.ts';
import { emitJob, exposeJob, type HeatPattern, placement } from '../../../sim/sources/pattern.ts';
import type { ToasterState } from './state.ts';

const BURNT_BROWNING = 1.16;
/** Long past done, a slice is much the same black all over. */
const FORGOTTEN: HeatPattern = {
  strength: 1,
  bands: 6,
  bandDepth: 0.02,
  blotches: 5,
  blotchDepth: 0.06,
  lip: 1,
  pastLip: 1,
  rimHeat: 0.96,
  rimWidth: 0.09,
};

/** Ops that burn both faces of a fresh slice at a stroke. The elements' pattern is drawn over. */
export function burningOps({ faces, elements }: ToasterState, seed: number): Op[] {
  const at = placement({ x: false, y: false });
  const burn = {
    ticks: 1,
    drying: AMOUNT_ONE,
    browning: amountOf(BURNT_BROWNING),
    wetPace: FACTOR_ONE,
  };
  return [
    {
      kernel: 'emit',
      jobs: elements.map((element, side) => emitJob(element, FORGOTTEN, (seed + side) >>> 0)),
    },
    {
      kernel: 'expose',
      jobs: faces.map((face, side) => exposeJob(face, elements[side]!, FORGOTTEN, at)),
    },
    { kernel: 'cook', jobs: faces.map((surface) => ({ surface, ...burn })) },
  ];
}
