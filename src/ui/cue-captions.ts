// Words for what is smelt, felt and heard for as long as it lasts. Each source has its own.
import type { DayScene } from '../game/plan.ts';
import {
  HAZES,
  juiceOf,
  JUICES,
  POKES,
  SKINS,
  skinsOf,
  SMELLS,
  smokeOf,
  SMOKES,
  STEAMS,
  toCookThrough,
  wordsAt,
} from '../prompts/signs.ts';
import { portionsIn } from '../sim/items/portions.ts';
import { type Terms, termsIn } from '../recipe/ticket.ts';
import { capitalised } from '../recipe/words.ts';
import { TICKS_PER_SECOND } from '../sim/clock.ts';
import { type Cues, NO_CUES, strongestCues } from '../sim/cues.ts';
import { isAtWork, slotsIn, stationOf } from '../sim/items/slot.ts';
import type { ItemPercept, Percept } from '../sim/percept.ts';
import { PASS } from '../sim/service/rail.ts';
import { stationsIn } from '../sim/station.ts';
import { STATION_WORDS } from './words.ts';

/** The pieces of one food at one station. */
interface Batch {
  readonly noun: string;
  readonly station: string;
  readonly where: string;
  readonly items: readonly ItemPercept[];
  readonly cooking: readonly ItemPercept[];
}

interface Caption {
  readonly station: string;
  readonly words: string;
  /** What it is about, if that has to be said. */
  readonly name?: string | undefined;
}

export const CAPTIONS_AT_ONCE = 3;
export const TURN_TICKS = 1.5 * TICKS_PER_SECOND;

function batchesIn({ items }: Percept, scene: DayScene): Batch[] {
  const slots = slotsIn(scene);
  const batches = new Map<string, Batch>();
  for (const item of items) {
    const { noun } = scene.setup.foods[item.food]!;
    const station = stationOf(item.baseSlot, scene);
    const slot = slots.get(item.baseSlot);
    const key = `${noun} ${station}`;
    const { items: others = [], cooking = [] } = batches.get(key) ?? {};
    batches.set(key, {
      noun,
      station,
      where: slot?.where ?? '',
      items: [...others, item],
      cooking: isAtWork(slot) ? [...cooking, item] : cooking,
    });
  }
  return [...batches.values()];
}

function wispsOf({ smoke, aroma, steam }: Cues): string {
  return wordsAt(SMOKES, smoke) || wordsAt(SMELLS, aroma) || wordsAt(STEAMS, steam);
}

/** What a finger, a nose and an eye make of it. */
function signsOf({ items, cooking }: Batch, isBeside: boolean, { setup }: DayScene): Terms {
  const cues = strongestCues(items.map((item) => item.cues));
  const skins = skinsOf(cooking.filter(({ food }) => setup.foods[food]!.skin));
  const juice = juiceOf(toCookThrough(cooking, setup.recipe.tasks));
  // Food that is only cooling has nothing to tell while another is on the heat.
  const isSmelt = smokeOf({ cues }) !== null || (!skins && (cooking.length > 0 || !isBeside));
  return [
    ...items.map(({ firmness }) => wordsAt(POKES, firmness)),
    isSmelt && wispsOf(cues),
    skins !== null && SKINS[skins][1],
    juice !== null && JUICES[juice][1],
  ];
}

function foodCaptions(percept: Percept, scene: DayScene): Caption[] {
  const batches = batchesIn(percept, scene).filter(({ station }) => station !== PASS);
  const isAnyCooking = batches.some(({ cooking }) => cooking.length > 0);
  const isAlone = batches.length === 1 && portionsIn(scene).length === 1;
  return batches.flatMap((batch) => {
    const { noun, station, where } = batch;
    const hasTwin = batches.some((other) => other !== batch && other.noun === noun);
    const name = hasTwin ? `${noun} ${where}` : noun;
    const signs = termsIn(signsOf(batch, isAnyCooking, scene)).filter(Boolean);
    return signs.map((words) => ({ station, words, name: isAlone ? undefined : name }));
  });
}

/** A station's own words, and any wisps of its own that no food accounts for. */
function stationCaptions(percept: Percept, scene: DayScene): Caption[] {
  const { cues, items, stations } = percept;
  const ofFood = strongestCues(items.map((item) => item.cues));
  const speakers = STATION_WORDS.in(scene);
  return stationsIn(scene).flatMap(({ rules, state, setup }) => {
    const station = rules.id;
    const speaker = speakers.find(({ id }) => id === station)?.module;
    const [said] = termsIn(speaker?.captions?.(stations[station], percept) ?? []);
    const own = rules.cues?.(state, setup, scene) ?? NO_CUES;
    const beyond = (cue: 'smoke' | 'steam'): number =>
      own[cue] > 0 && cues[cue] > ofFood[cue] ? cues[cue] : 0;
    const smoke = beyond('smoke');
    const wisps =
      said && smoke < SMOKES.thick[0]
        ? ''
        : wordsAt(HAZES, smoke) || wordsAt(STEAMS, beyond('steam'));
    const name = portionsIn(scene).length > 1 ? station : undefined;
    return [
      { station, words: said ?? '' },
      { station, words: wisps, name },
    ].filter(({ words }) => words);
  });
}

/** "Steak: a rich smell", and "Steak, poke: it is firm". */
function named({ words, name }: Caption): string {
  if (!name) return words;
  const mark = words.includes(':') ? ',' : ':';
  return `${capitalised(name)}${mark} ${words.charAt(0).toLowerCase()}${words.slice(1)}`;
}

/** Dangers first, and then what is at the station in view. */
export function cueCaptions(percept: Percept, scene: DayScene): string[] {
  const { stations, focus } = percept;
  const dangers = STATION_WORDS.in(scene).flatMap(({ id, module: words }) =>
    termsIn(words.dangers?.(stations[id], percept) ?? []),
  );
  const others = [...stationCaptions(percept, scene), ...foodCaptions(percept, scene)].toSorted(
    (first, second) => Number(second.station === focus) - Number(first.station === focus),
  );
  return [...new Set([...dangers, ...others.map(named)])];
}

/** Chooses among more captions than there is room for: news is shown at once, and the rest take turns. */
export class CaptionTurns {
  /** Those at its front are on show. */
  #queue: { readonly text: string; readonly shownTick?: number }[] = [];

  shown(captions: readonly string[], tick: number): string[] {
    const kept = this.#queue.filter(({ text }) => captions.includes(text));
    const news = captions.filter((text) => !kept.some((each) => each.text === text));
    const read = kept.filter(({ shownTick = tick }) => tick - shownTick >= TURN_TICKS);
    const reading = kept.filter((each) => each.shownTick !== undefined && !read.includes(each));
    const waiting = kept.filter(({ shownTick }) => shownTick === undefined);
    this.#queue = [
      ...news.map((text) => ({ text, shownTick: tick })),
      ...reading,
      ...[...waiting, ...read].map(({ text }) => ({ text, shownTick: tick })),
    ].map((each, place) => (place < CAPTIONS_AT_ONCE ? each : { text: each.text }));
    return captions.filter((text) =>
      this.#queue.some((each) => each.text === text && each.shownTick !== undefined),
    );
  }
}
