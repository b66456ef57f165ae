import { nameAt, type Names } from '../../../recipe/words.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { cellsOf, shareCovered, typicalThickness } from '../glances.ts';
import { orderOf, type Spreading, SPREADS } from '../spreads.ts';
import {
  ANGLE_STEPS,
  type BladeWork,
  type KnifeCommand,
  type KnifePercept,
  type KnifeState,
  NEARLY_DRY,
} from '../state.ts';

const BLADE_CAPTIONS: Readonly<Record<BladeWork, string>> = {
  gliding: 'The bare blade glides',
  spreading: 'A soft swish',
  cutting: 'The edge cuts into the crumb',
  tearing: 'It drags, and the crumb tears',
  scraping: 'A dry rasp',
};
/** By the share of the slice that does not look bare. */
const COVERAGE: Names = [
  [0, 'none yet'],
  [0.02, 'a corner covered'],
  [0.35, 'half covered'],
  [0.7, 'a few bare patches'],
  [0.94, 'all covered'],
];
/** By its thickness over what was ordered. */
const THICKNESS: Names = [
  [0, ', too thin'],
  [0.65, ''],
  [1.5, ', too thick'],
];

export const WORDS: StationWords<KnifeState, KnifePercept, Spreading, KnifeCommand> = {
  events: { drawerSlid: 'The drawer rattles' },
  captions: ({ heard }) => [heard !== null && BLADE_CAPTIONS[heard]],
  notes({ picture, load, tool, spread }, _, tasks) {
    const orders = tasks
      .filter(({ verb }) => verb === 'spread')
      .map(({ wanted }) => orderOf(wanted));
    const order = orders.find((each) => each.with === spread);
    if (!order) return [];
    const cells = cellsOf(picture);
    const isSmeared = cells.some(({ value }) => value > 0);
    const typical = typicalThickness(cells, order.thickness) ?? 0;
    const thickness = isSmeared ? nameAt(THICKNESS, typical / order.thickness) : '';
    const name = orders.length > 1 ? SPREADS[order.with].name : 'Spread';
    return [
      picture !== null &&
        `${name}: ${nameAt(COVERAGE, shareCovered(cells, order.thickness))}${thickness}`,
      tool !== null && load <= NEARLY_DRY && 'The blade is bare',
    ];
  },
  narration: {
    'knife.move': () => null,
    'knife.press': ({ down }) => (down ? 'A steady stroke' : null),
    'knife.angle'({ steps }, { angle }) {
      const change = steps - Math.round(angle * ANGLE_STEPS);
      return change === 0 ? null : `Blade ${change > 0 ? 'steeper' : 'flatter'}: see the gauge`;
    },
    'knife.jar': ({ spread }) => `Dip in the ${spread.replaceAll('_', ' ')}`,
    'knife.take': ({ piece }) => `Take the ${piece.replaceAll('_', ' ')}`,
  },
};
