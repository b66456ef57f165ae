import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { look, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { PLATE, topOf } from '../../../sim/items/slot.ts';
import { CIRCLE_RADII, lapOf, looksEmpty, wetterPart } from '../circles.ts';
import { CLEAR, pressWith, SAUCER, SWAP, twist } from '../commands.ts';
import { halvesFor } from '../orders.ts';
import { RULES } from '../rules/rules.ts';

/** A careless cook goes round this often, whatever it hears. */
const CARELESS_LAPS = [CIRCLE_RADII.middle, ...Array<number>(6).fill(CIRCLE_RADII.rim)];
/** A careful one looks this often in a lap. */
const LOOKS_IN_A_LAP = 2;

const { until, glance } = eyesOn(RULES);

function* stroke(path: readonly Point[]): Script {
  yield path.map((at) => twist(at, true));
}

/** Gives the place at which it ends. */
function* emptyWithCare(): Script<Point> {
  let [at] = lapOf(CIRCLE_RADII.middle) as [Point];
  yield [twist(at, false)];
  for (let arc = 0; ; arc = (arc + 1) % LOOKS_IN_A_LAP) {
    const { picture, brimming, clogged } = yield* glance();
    if (!picture || looksEmpty(picture)) return at;
    if (brimming) {
      yield [twist(at, false), ...(clogged ? [CLEAR] : [])];
      yield* until((seen) => !seen.brimming);
    }
    const lap = lapOf(CIRCLE_RADII[wetterPart(picture)]);
    const length = (lap.length - 1) / LOOKS_IN_A_LAP;
    const path = lap.slice(arc * length, (arc + 1) * length + 1);
    yield* stroke(path);
    at = path.at(-1)!;
  }
}

function* grind(): Script<Point> {
  const path = CARELESS_LAPS.flatMap(lapOf);
  yield* stroke(path);
  return path.at(-1)!;
}

function* fillGlass(chore: Chore, careful: boolean): Script {
  const force = careful ? 'firm' : 'hard';
  if ((yield* glance()).force !== force) yield [pressWith(force)];
  for (let half = 0; half < halvesFor(chore); half++) {
    if (half > 0) yield [SWAP];
    yield* until((seen) => seen.half === half && seen.picture !== null);
    yield [twist(yield* careful ? emptyWithCare() : grind(), false)];
  }
  yield* until(({ running }) => !running);
}

/** The slots that its glasses go to, in turn. What they go on is first brought to the plate. */
function* placesFor({ on, food }: Chore): Script<string[]> {
  if (on === undefined) return [PLATE];
  const bases = (yield* look()).items.filter(({ id }) => id === on || id.startsWith(`${on}.`));
  const loose = bases.filter(({ slot, baseSlot }) => slot !== PLATE && slot === baseSlot);
  if (loose.length > 0) yield* bring({ food, ids: loose.map(({ id }) => id) }, PLATE);
  return bases.map(topOf);
}

export const BOT: StationBot = {
  *cook(chore, { careful }) {
    const places = yield* placesFor(chore);
    for (const [index, id] of chore.ids.entries()) {
      const item = (yield* look()).items.find((each) => each.id === id);
      const isHere = item?.slot.startsWith(RULES.id);
      yield [
        isHere ? { type: 'look', station: RULES.id } : { type: 'carry', item: id, to: SAUCER },
      ];
      yield* until(({ fruit }) => fruit === id);
      yield* fillGlass(chore, careful || chore.mistake === 'none');
      yield* bring({ ...chore, ids: [id] }, places[index % places.length] ?? PLATE);
    }
  },
};
