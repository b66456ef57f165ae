// What a player could see, hear and smell. Scripted cooks and captions know nothing else.
import type { Picture } from '../engine/fields/summary.ts';
import type { Point } from '../engine/math/geometry.ts';
import { toStep } from '../engine/math/scalar.ts';
import { isUnderWay } from './clock.ts';
import type { Cues } from './cues.ts';
import { is } from './items/food.ts';
import { HANDLING_TICKS } from './items/handling.ts';
import { countOf, foodOf, type Item, upperFace } from './items/item.ts';
import { baseOf, hasArrived } from './items/slot.ts';
import { roomCues } from './kitchen.ts';
import { pictureIn, type Readings } from './readings.ts';
import { openTickets } from './service/rail.ts';
import type { Scene, StationRules } from './state.ts';
import { stationsIn } from './station.ts';

export interface ItemPercept {
  readonly id: string;
  readonly food: string;
  /** Where it is or is going, and whether it has got there. */
  readonly slot: string;
  readonly arrived: boolean;
  /** The slot of the lowest item in its stack. */
  readonly baseSlot: string;
  readonly at: Point;
  readonly flipped: boolean;
  readonly flips: number;
  /** The browning of its upper side, or null while that cannot be seen. */
  readonly picture: Picture | null;
  /** Of flesh that is in view: the beads on it, and how golden its juice is. */
  readonly beads: number | null;
  readonly juice: number | null;
  /** Known only while a finger is on it. */
  readonly firmness: number | null;
  readonly cues: Cues;
}

export interface RailPercept {
  readonly inHand: number | null;
  /** Oldest first. */
  readonly open: readonly number[];
}

export interface Percept {
  /** When it was so. It arrives a reaction time later. */
  readonly tick: number;
  readonly focus: string;
  /** The strongest of each in the room. */
  readonly cues: Cues;
  readonly items: readonly ItemPercept[];
  /** By id. */
  readonly stations: Readonly<Record<string, unknown>>;
  /** In a morning. */
  readonly rail?: RailPercept;
}

/** About the least difference in browning that shows on screen. */
const BROWNING_STEP = 0.02;
/** Ten strengths of a wisp or a smell can be told apart, and twenty of any other sign. */
export const CUE_STEP = 0.1;
export const SIGN_STEP = 0.05;
const JUICE_SHADES = 10;
/** A poke is remembered for this many times as long as it lasts, so that its caption can be read. */
const POKE_LINGERS = 2.5;

function asNoticed({ steam, aroma, smoke }: Cues): Cues {
  return {
    steam: toStep(steam, CUE_STEP),
    aroma: toStep(aroma, CUE_STEP),
    smoke: toStep(smoke, CUE_STEP),
  };
}

function perceiveItem(item: Item, readings: Readings, scene: Scene): ItemPercept {
  const { id, food, slot, at, flipped } = item;
  const picture = pictureIn(readings, upperFace(item), 'browning');
  const showsJuice = picture !== null && is(foodOf(item, scene), 'flesh');
  const isPoked = isUnderWay(item.pokeTick, HANDLING_TICKS.poke * POKE_LINGERS, scene.kitchen.tick);
  return {
    id,
    food,
    slot,
    arrived: hasArrived(item, scene),
    baseSlot: baseOf(item, scene).slot,
    at: { x: toStep(at.x, SIGN_STEP), y: toStep(at.y, SIGN_STEP) },
    flipped,
    flips: countOf(item, 'flips'),
    picture: picture?.map((cell) => (cell === null ? null : toStep(cell, BROWNING_STEP))) ?? null,
    beads: showsJuice ? toStep(item.beads, SIGN_STEP) : null,
    // Rounded down, so that "golden" is never said of juice that is not.
    juice: showsJuice ? Math.floor(item.juice * JUICE_SHADES) / JUICE_SHADES : null,
    firmness: isPoked ? toStep(item.firmness, SIGN_STEP) : null,
    cues: asNoticed(item.cues),
  };
}

/** From the kitchen as it was when the readings were taken. */
export function perceive(scene: Scene, readings: Readings): Percept {
  const { tick, focus, items, rail } = scene.kitchen;
  const open = openTickets(scene);
  const stations = stationsIn(scene).map(
    ({ rules, state, setup }) => [rules.id, rules.perceive(state, setup, readings, scene)] as const,
  );
  return {
    tick,
    focus,
    cues: asNoticed(roomCues(scene)),
    items: items.map((item) => perceiveItem(item, readings, scene)),
    stations: Object.fromEntries(stations),
    ...(rail && { rail: { inHand: rail.inHand, open } }),
  };
}

/** One station's part, with its type. It is for that station's own folder. */
export function seenOf<Seen>(
  { id }: Pick<StationRules<never, never, Seen>, 'id' | 'perceive'>,
  { stations }: Percept,
): Seen {
  return stations[id] as Seen;
}
