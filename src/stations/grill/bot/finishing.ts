// A middle is finished on the cool side under the lid, with a look at the juice, or a poke, now and then.
import type { Chore } from '../../../bots/bot.ts';
import { look, pause, type Script, waitUntil } from '../../../bots/script.ts';
import { slideTo } from '../../../game/carrying.ts';
import { feelFor, isReadyInside, juiceOf, pokeOf, POKES } from '../../../prompts/signs.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import type { ItemPercept, Percept } from '../../../sim/percept.ts';
import type { Grilling } from '../state.ts';
import { fanTo, grillIn, lid } from './fire.ts';
import { takeOff, TURN_ALL } from './tongs.ts';

type Grill = Chore<Grilling>;

/** An old hand's reckoning of how much more food will brown on the cool side. */
const STILL_TO_COME = {
  least: 0.03,
  /** For food that browns faster than this in a second, by each kelvin that its middle has to go. */
  fromPace: 0.07,
  secondsPerKelvin: 0.13,
  /** The same for thick food at any pace, and for each metre of it. */
  secondsPerKelvinMetre: 2.1,
  byJuice: { none: 0.1, red: 0.07, pink: 0.04, turning: 0, golden: 0 },
  /** Gas leaves no cinders, and dull coals take longer. */
  byFire: { gas: 0.5, bright: 1, dull: 1.5 },
};
/** How much thicker than usual it is, if it looks thick. */
const THICK_SHARE = 0.15;
/** In °C: a middle that has only been seared, and one that is cooked through. */
const CORES = { seared: 35, through: 76 };
/** Coals are dull below the first, and below the second the lid's air is too cool. */
const GLOWS = { dull: 0.55, kept: 0.5 };
/** So many pieces can lie this far to the right, in grid widths. */
const ROOM_TO_SPARE = 2;
const FAR_SIDE = 0.8;
/** Between pokes, it is so long for each metre of the food and each feel that is still to come. */
const COVERED_SECONDS = { atJuice: 3, perFeelMetre: 70, most: 12 };
/** How long the lid is held up, at least. */
const LOOKING_SECONDS = 0.5;

export function stillToCome(chore: Grill, pace: number, percept: Percept): number {
  const { wanted, food, looks } = chore;
  const { least, fromPace, secondsPerKelvin, secondsPerKelvinMetre, byJuice, byFire } =
    STILL_TO_COME;
  const kelvin = (wanted.core ?? CORES.through) - CORES.seared;
  const thickness = 1 + THICK_SHARE * (looks['thickness'] ?? 0);
  const { glow } = grillIn(percept);
  const coals = (glow ?? 0) < GLOWS.dull ? 'dull' : 'bright';
  const slow = wanted.through
    ? byJuice[juiceOf(itemsSeen(chore, percept)) ?? 'none']
    : pace * secondsPerKelvinMetre * kelvin * food.thicknessMetres;
  const quick = least + Math.max(0, pace - fromPace) * secondsPerKelvin * kelvin;
  return Math.max(quick, slow * thickness * byFire[glow === null ? 'gas' : coals]);
}

/** Each piece, as it was when its middle could be told. */
function* inspect(ids: readonly string[], { wanted }: Grill): Script<ItemPercept[]> {
  const told: ItemPercept[] = [];
  for (const id of ids) {
    if (wanted.core !== undefined) yield [{ type: 'poke', item: id }];
    const pieceIn = (percept: Percept): ItemPercept => itemsSeen({ ids: [id] }, percept)[0]!;
    told.push(pieceIn(yield* waitUntil((now) => isReadyInside(wanted, pieceIn(now)) !== null)));
  }
  return told;
}

function coveredSeconds({ wanted, food }: Grill, pieces: readonly ItemPercept[]): number {
  if (wanted.core === undefined) return COVERED_SECONDS.atJuice;
  const feels: readonly (string | null)[] = Object.keys(POKES);
  const furthest = Math.max(...pieces.map((piece) => feels.indexOf(pokeOf(piece))));
  const toCome = feels.indexOf(feelFor(wanted)) - furthest;
  return Math.min(
    COVERED_SECONDS.perFeelMetre * toCome * food.thicknessMetres,
    COVERED_SECONDS.most,
  );
}

export function* cookThrough(chore: Grill): Script {
  // The end of a long piece would lie over the edge of the coals.
  if (chore.ids.length <= ROOM_TO_SPARE)
    yield itemsSeen(chore, yield* look()).map(({ id, at }) => slideTo(id, { ...at, x: FAR_SIDE }));
  for (let ids = chore.ids; ;) {
    const left = (yield* inspect(ids, chore)).filter((each) => !isReadyInside(chore.wanted, each));
    const ready = ids.filter((id) => left.every((each) => each.id !== id));
    ids = left.map(({ id }) => id);
    if (ready.length > 0) yield* takeOff(ready, ids.length === 0);
    if (ids.length === 0) return;
    yield* fanTo(GLOWS.kept);
    yield [TURN_ALL, lid(true)];
    yield* pause(coveredSeconds(chore, left));
    yield [lid(false)];
    yield* pause(LOOKING_SECONDS);
  }
}
