// Toast by sight through glass, and otherwise by smell, by popping it and by looking.
import { bring, type Chore, lieIn } from '../../../bots/bot.ts';
import { look, pause, type Script, waitUntil } from '../../../bots/script.ts';
import { eyesOn, REACTION_TICKS, watchFor } from '../../../bots/watching.ts';
import type { Picture } from '../../../engine/fields/summary.ts';
import { clamp, lerp } from '../../../engine/math/scalar.ts';
import { smells } from '../../../prompts/signs.ts';
import { flipsSeen, itemsSeen, patchinessOf, shadeOf, shadeSeen } from '../../../sim/glances.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { RULES } from '../rules.ts';
import { smellBefore } from '../smells.ts';
import { SLOT, type ToasterCommand, type Toasting } from '../state.ts';

/** A chore with one item. */
export type Slice = Chore<Toasting>;

const DIAL = { least: 3, usual: 5, most: 7 };
/** The share of the way to the ordered shade at which about half of the heat has gone in. */
const HALFWAY = 0.38;
const PATCHY = 0.2;
/** One end is this share darker than the whole before it is worth turning. */
const LOPSIDED = 0.02;
/** Below this shade, its two sides cannot differ by much. */
const PART_DONE = 0.1;
const CLOSE_ENOUGH = 0.02;
const CLOSE_ENOUGH_IN_A_RUSH = 0.05;
/** A go that is timed and not watched. The first finds the pace, and the others aim a little short. */
const GO = { firstSeconds: 0.6, leastSeconds: 0.2, mostSeconds: 4, share: 0.75 };
/** A nose is behind the toast, so it is trusted only up to this far short of the order. */
const NOSE_MARGIN = 0.1;

const lever = (down: boolean): ToasterCommand => ({ type: 'toaster.lever', down });
const TURN: ToasterCommand = { type: 'toaster.turn' };

export const { glance, seenIn: toasterIn } = eyesOn(RULES);

function pictureOf(slice: Slice, percept: Percept): Picture | null {
  return itemsSeen(slice, percept)[0]?.picture ?? null;
}

/** How many signs there are that it will be quick, less those that it will be slow. Age counts double. */
export function* quickness({ looks: { age = 0, thickness = 0 } }: Slice): Script<number> {
  return 2 * age - thickness + ((yield* glance()).looks['warmth'] ?? 0);
}

export function* lower(slice: Slice): Script {
  yield* bring(slice, SLOT);
  yield [lever(true)];
}

export function* pop(slice: Slice): Script<Picture> {
  yield [lever(false)];
  return pictureOf(slice, yield* waitUntil((percept) => lieIn(slice, PLATE, percept))) ?? [];
}

/** How much darker the crown's half is than the whole, as a share. */
function leanOf(picture: Picture): number {
  return shadeOf(picture.slice(picture.length / 2)) / shadeOf(picture) - 1;
}

function* bySight(slice: Slice, from: number, willTurn: boolean): Script<Picture> {
  const { browning = 0 } = slice.wanted;
  const shade = (percept: Percept): number | null =>
    lieIn(slice, SLOT, percept) ? shadeSeen(slice, percept) : null;
  const halfway = yield* watchFor(lerp(from, browning, HALFWAY), REACTION_TICKS, shade);
  if (willTurn && patchinessOf(pictureOf(slice, halfway)!) > PATCHY) {
    const picture = yield* pop(slice);
    if (shadeOf(picture) >= browning - CLOSE_ENOUGH) return picture;
    yield [TURN];
    yield* lower(slice);
  }
  yield* watchFor(browning, REACTION_TICKS, shade);
  return yield* pop(slice);
}

/** Puts it back for a moment at a time. `favoured` is 1 if the crown has had the hot end, -1 if not, and 0 not to turn it. */
function* topUp(slice: Slice, first: Picture, favoured: number, closeEnough: number): Script {
  const { browning = 0 } = slice.wanted;
  let [picture, seconds] = [first, GO.firstSeconds];
  while (shadeOf(picture) < browning - closeEnough) {
    const before = shadeOf(picture);
    if (favoured * leanOf(picture) > LOPSIDED) {
      yield [TURN];
      favoured = -favoured;
    }
    yield* lower(slice);
    yield* pause(seconds);
    picture = yield* pop(slice);
    const goesLeft = (browning - shadeOf(picture)) / Math.max(shadeOf(picture) - before, 0.005);
    seconds = clamp(GO.share * goesLeft * seconds, GO.leastSeconds, GO.mostSeconds);
  }
}

function* bySmell(slice: Slice, from: number, willTurn: boolean, closeEnough: number): Script {
  const { browning = 0 } = slice.wanted;
  // Toast that has some colour already smells as soon as it is warm.
  yield* waitUntil(smells(slice, 'faint'));
  let picture = yield* pop(slice);
  const favoured = willTurn ? -Math.sign(leanOf(picture)) : 0;
  if (willTurn) yield [TURN];
  if (from === 0 && shadeOf(picture) < browning - 2 * NOSE_MARGIN) {
    yield* lower(slice);
    yield* waitUntil(smells(slice, smellBefore(browning - NOSE_MARGIN)));
    picture = yield* pop(slice);
  }
  yield* topUp(slice, picture, favoured, closeEnough);
}

/** Flips it, and gives the shade of what was its underside. */
function* otherSide(slice: Slice): Script<number> {
  const before = flipsSeen(slice, yield* look());
  yield slice.ids.map((item) => ({ type: 'flip', item }));
  return shadeSeen(slice, yield* waitUntil((percept) => flipsSeen(slice, percept) > before)) ?? 0;
}

export function* toastWithCare(ordered: Slice, willTurn: boolean): Script {
  const level = clamp(DIAL.usual - (yield* quickness(ordered)), DIAL.least, DIAL.most);
  const before = yield* look();
  // Another station may have browned it part of the way, and one side more than the other.
  const hidden = lieIn(ordered, SLOT, before) ? 0 : (shadeSeen(ordered, before) ?? 0);
  const from = hidden > PART_DONE ? yield* otherSide(ordered) : hidden;
  const browning = (ordered.wanted.browning ?? 0) + (from - hidden) / 2;
  const slice = { ...ordered, wanted: { ...ordered.wanted, browning } };
  yield [{ type: 'toaster.dial', level }];
  yield* lower(slice);
  // In a morning it has a small picture, wherever the cook has turned.
  const inside = yield* waitUntil(({ focus, rail }) => focus === RULES.id || rail !== undefined);
  const closeEnough = inside.rail ? CLOSE_ENOUGH_IN_A_RUSH : CLOSE_ENOUGH;
  if (pictureOf(slice, inside))
    yield* topUp(slice, yield* bySight(slice, from, willTurn), 0, closeEnough);
  else yield* bySmell(slice, from, willTurn, closeEnough);
}
