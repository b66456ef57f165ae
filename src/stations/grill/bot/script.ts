import type { GrillDay } from '../../../content/day.ts';
import type { Command } from '../../../sim/commands.ts';
import type { GrillPercept } from '../rules/percept.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import { searPieces } from './searing.ts';
import {
  look,
  minding,
  pause,
  type Reflex,
  type Script,
  waitUntil,
  within,
} from '../../../bots/script.ts';
import { walkAway } from '../../../bots/watching.ts';

const GAS_DIAL = 7;
const FULL_DIAL = 10;
const POURING_SECONDS = 1.2;
/** Three strokes from right to left cover the bowl. */
const RAKED_ROWS = [0.5, 0.14, 0.86];
const RAKED_TO = 0.46;
const SECONDS_BETWEEN_LOOKS = 3;
/** After this long, whatever there is goes to the judge. */
const PATIENCE_SECONDS = 150;
/** What a cook who goes by the clock gives each side. */
const CLOCKED_SIDE_SECONDS = 9;

const lid = (on: boolean): Command => ({ type: 'grill.lid', on });
const OVER_THE_FIRE: Command = { type: 'grill.side', piece: null, side: 'left' };
const TURN_ALL: Command = { type: 'grill.flip', piece: null };

const isFatAlight: Reflex['when'] = ({ grill }) => grill!.grease === 'alight';
const SMOTHER: Reflex = {
  when: isFatAlight,
  commands: [lid(true), { type: 'look', station: 'grill' }, lid(false)],
};
const SPRAY: Reflex = { when: isFatAlight, commands: [{ type: 'grill.spray', at: 'fat' }] };

function* untilGrill(condition: (grill: GrillPercept) => boolean): Script<GrillPercept> {
  return (yield* waitUntil(({ grill }) => condition(grill!))).grill!;
}

/** The strokes that heap the coals on the left. */
export function rakingLeft(): Command[] {
  return RAKED_ROWS.flatMap((y): Command[] => [
    { type: 'grill.rake', ...placeOf({ x: 1, y }), down: true },
    { type: 'grill.rake', ...placeOf({ x: RAKED_TO, y }), down: false },
  ]);
}

function* makeFire({ gear }: GrillDay, level: number): Script {
  if (gear !== 'charcoal') {
    yield [{ type: 'grill.dial', level }];
    return;
  }
  yield [{ type: 'grill.light' }];
  yield* untilGrill(({ caught }) => caught === 1);
  yield [{ type: 'grill.pour' }];
  yield* pause(POURING_SECONDS);
  yield rakingLeft();
  yield* untilGrill(({ raking }) => raking);
  yield* untilGrill(({ raking }) => !raking);
}

/** On the cool side under the lid, with a look at the juice now and then. */
function* cookThrough(): Script {
  for (;;) {
    const { pieces } = yield* untilGrill(({ lidOn }) => !lidOn);
    const waiting = pieces
      .map((piece, index) => ({ ...piece, index }))
      .filter(({ place }) => place === 'grate');
    const ready = waiting.filter(({ juice }) => juice === 1);
    yield ready.map(({ index }) => ({ type: 'grill.take', piece: index }));
    if (ready.length === waiting.length) return;
    yield [TURN_ALL, lid(true)];
    yield* pause(SECONDS_BETWEEN_LOOKS);
    yield [lid(false)];
  }
}

function* grillWell(day: GrillDay): Script {
  yield* makeFire(day, GAS_DIAL);
  yield [OVER_THE_FIRE];
  yield* untilGrill(({ pieces }) => pieces.every(({ place }) => place === 'grate'));
  yield* searPieces(day.order.browning);
  yield* cookThrough();
}

function* clearGrate(): Script {
  yield [lid(false)];
  if ((yield* look()).grill!.pieces.some(({ place }) => place === 'grate'))
    yield [{ type: 'grill.take', piece: null }];
  yield* untilGrill(({ pieces }) => pieces.every(({ place }) => place !== 'grate'));
}

export function* carefulGrill(day: GrillDay): Script {
  if (day.greasy) yield [{ type: 'grill.towel' }];
  yield* within(PATIENCE_SECONDS, minding(grillWell(day), [SMOTHER]));
  yield* clearGrate();
}

function* grillBadly(day: GrillDay): Script {
  yield* makeFire(day, FULL_DIAL);
  const byTheClock = day.mistake === 'ignoresTheBottle';
  // The gas is left to roar while the food is fetched.
  if (byTheClock) yield* pause(CLOCKED_SIDE_SECONDS);
  yield [OVER_THE_FIRE];
  yield* byTheClock ? pause(CLOCKED_SIDE_SECONDS) : walkAway();
  yield [TURN_ALL];
  yield* pause(CLOCKED_SIDE_SECONDS);
}

export function* carelessGrill(day: GrillDay): Script {
  yield* within(
    PATIENCE_SECONDS,
    minding(grillBadly(day), day.mistake === 'spraysTheFat' ? [SPRAY] : []),
  );
  yield* clearGrate();
}
