// Getting the heat right, and keeping it so, whether or not the food is in.
import type { DayScene } from '../../../game/plan.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { is } from '../../../sim/items/food.ts';
import type { Item } from '../../../sim/items/item.ts';
import type { HobSetup, HobState, Wanted } from '../rules/state.ts';
import { SHIMMER } from './signs.ts';

/** One task at one moment. `item` is its first piece that is not finished. */
export interface Moment {
  readonly item: Item;
  readonly task: Task<Wanted>;
  readonly hob: HobState;
  readonly setup: HobSetup;
  readonly scene: DayScene;
}

/** When the food is to go in. Which control does that depends on where it lies. */
export type Cue = Pick<Prompt, 'text' | 'when'>;

/** The setting to ask for, and those that will do as well. */
interface Heat {
  readonly level: number;
  readonly least: number;
  readonly most: number;
  /** The sign that it is ready, in words and as a strength of shimmer. */
  readonly sign: string;
  readonly shimmer: number;
}

const HEATS = {
  fry: { level: 7, least: 7, most: 8, sign: 'the pan shimmers', shimmer: SHIMMER.plain },
  bread: {
    level: 6,
    least: 6,
    most: 7,
    sign: 'the pan starts to shimmer',
    shimmer: SHIMMER.starting,
  },
  gentle: { level: 4, least: 3, most: 5, sign: 'the pan is warm', shimmer: 0 },
  wok: { level: 10, least: 9, most: 10, sign: 'the wok shimmers', shimmer: SHIMMER.plain },
  oil: { level: 9, least: 8, most: 9, sign: 'the oil shimmers', shimmer: SHIMMER.plain },
} satisfies Record<string, Heat>;

export const PAN_DOWN: Prompt = { text: 'Put the pan down', hotspot: 'handle', does: 'lift' };
export const LID_OFF: Prompt = { text: 'Lid off', hotspot: 'lid', does: 'lid' };

export function dialPrompt(text: string, level: number): Prompt {
  return { text, hotspot: 'hobDial', level };
}

export function takeOut(text: string, when?: Prompt['when']): Prompt {
  return { text, hotspot: 'hobDial', does: 'food', ...(when && { when }) };
}

export function heatFor({ verb, wanted, portion }: Task<Wanted>): Heat {
  if (verb === 'deep_fry') return HEATS.oil;
  if (wanted.wokHei) return HEATS.wok;
  if (portion.food.film?.makes === 'curds') return HEATS.gentle;
  return is(portion.food, 'slice') || portion.food.film ? HEATS.bread : HEATS.fry;
}

/** Null once the pan is on a heat that browns. */
export function toBrowningHeat({ task, hob: { dial, lifted } }: Moment): Prompt | null {
  const { level, least, most } = heatFor(task);
  if (dial === 0) return dialPrompt(`Light it. About ${level}`, level);
  if (dial < least)
    return dialPrompt(
      `${task.portion.food.film ? 'A little hotter' : 'Too cool to brown'}. Up to ${level}`,
      level,
    );
  if (dial > most) return dialPrompt(`Too fierce. Down to ${level}`, level);
  return lifted ? PAN_DOWN : null;
}
