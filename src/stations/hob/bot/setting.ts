// Cooks a liquid by how it sets, and a side that cannot be seen by its smell.
import { bring, lieIn } from '../../../bots/bot.ts';
import { look, pause, type Script, waitUntil } from '../../../bots/script.ts';
import { GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { flipsSeen, itemsSeen } from '../../../sim/glances.ts';
import { isLadled } from '../../../sim/items/liquid.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { isTimeToFlip, lapOf, SET_SEEN, smellsOf } from '../prompts/signs.ts';
import type { FilmPercept } from '../rules/film/sensing.ts';
import { handAt, PAN } from '../rules/state.ts';
import { type Dish, hobIn } from './hands.ts';

/** In grid widths. */
const TILTING = lapOf(0.36);
const STIRRING = [0.3, 0.12, 0.22].flatMap(lapOf);
/** The cook looks again after so many points of a lap. */
const POINTS_PER_LOOK = 4;
/** A crêpe is circled until this much of it has set. */
const SPREAD_UNTIL = 0.7;
const HASTY_SECONDS = 1.5;
const DISTRACTED_SECONDS = 34;

function filmIs(isSo: (film: FilmPercept) => boolean, percept: Percept): boolean {
  const { film } = hobIn(percept);
  return film !== null && isSo(film);
}

const untilFilm = (isSo: (film: FilmPercept) => boolean): Script<Percept> =>
  waitUntil((percept) => filmIs(isSo, percept));

/** Round and round a path, until this much has set. */
function* goRound(path: readonly Point[], until: number): Script {
  let at = path[0]!;
  let percept = yield [handAt(at, false), handAt(at, true)];
  for (let next = 1; !filmIs(({ set }) => set >= until, percept); next += POINTS_PER_LOOK) {
    const points = Array.from(
      { length: POINTS_PER_LOOK },
      (_, step) => path[(next + step) % path.length]!,
    );
    percept = yield points.map((point) => handAt(point, true));
    at = points.at(-1)!;
  }
  yield [handAt(at, false)];
}

function* griddle(piece: Dish, mistake: string): Script {
  const smellsSo = (percept: Percept): boolean =>
    itemsSeen(piece, percept).every((seen) => smellsOf(piece.wanted.browning ?? 0, seen));
  yield [handAt(GRID_MIDDLE, false), handAt(GRID_MIDDLE, true)];
  yield* untilFilm(({ tool }) => tool !== 'ladle');
  yield [handAt(GRID_MIDDLE, false)];
  if (piece.food.film?.makes === 'sheet' && mistake !== 'leavesItAlone')
    yield* goRound(TILTING, SPREAD_UNTIL);
  if (mistake === 'flipsTooSoon') yield* pause(HASTY_SECONDS);
  else yield* waitUntil((percept) => filmIs(isTimeToFlip, percept) && smellsSo(percept));
  yield [{ type: 'hob.flip' }];
  yield* waitUntil((percept) => flipsSeen(piece, percept) > 0 && smellsSo(percept));
}

export function* setWell(dish: Dish, mistake: string): Script {
  if (isLadled(dish.food)) {
    for (const id of dish.ids) {
      const piece = { ...dish, ids: [id] };
      yield* bring(piece, PAN);
      yield* griddle(piece, mistake);
      if (id === dish.ids.at(-1)) return;
      yield [{ type: 'hob.food', inside: false }];
      yield* waitUntil((percept) => lieIn(piece, PLATE, percept));
    }
  }
  yield* bring(dish, PAN);
  if (mistake === 'flipsTooSoon') {
    yield* pause(HASTY_SECONDS);
    yield [{ type: 'hob.flip' }];
  } else if (mistake !== 'none') return yield* pause(DISTRACTED_SECONDS);
  if (filmIs(({ makes }) => makes === 'curds', yield* look()))
    yield* goRound(STIRRING, SET_SEEN.holding);
  else yield* untilFilm(({ set }) => set >= SET_SEEN.all);
}
