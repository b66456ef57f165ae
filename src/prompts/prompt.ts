// What a station's `prompts.ts` exports as PROMPTS. It is loaded only on a day with that station.
import type { Point } from '../engine/math/geometry.ts';
import { actionAt } from '../game/controls.ts';
import type { DayScene } from '../game/plan.ts';
import type { Controls } from '../recipe/controls.ts';
import type { Task } from '../recipe/recipe.ts';
import type { Percept } from '../sim/percept.ts';

/** Besides its words, it says what they mean. The novice cook does that, and so must be told no more. */
export interface Prompt {
  readonly text: string;
  /** The thing in the scene that it stands beside. If that is not in view, it stands by its button. */
  readonly hotspot: string;
  /**
   * What is to be done, if it is not that thing's own action: an action's id (`look:<station>` and
   * `serve` are the kitchen's), or 'dial', 'angle', 'tool', 'slide', 'rummage', 'carry' or 'wait'.
   */
  readonly does?: string;
  /** For 'carry', the slot that the thing at the hotspot is to go to. For 'rummage', the action that takes what is named. */
  readonly to?: string;
  /** For 'dial' and 'angle': the setting that the words name. */
  readonly level?: number;
  /** For 'tool', the stroke that the words describe. For 'slide', it ends where the item is to go. */
  path?(percept: Percept): readonly Point[];
  /** If the words say to wait for a sign: whether it has come. The player is left to notice that. */
  when?(percept: Percept): boolean;
  /** What the words say to do while it has not come, if that is not to wait. */
  readonly otherwise?: Prompt;
}

export const RING_THE_BELL: Prompt = { text: 'Happy with it? Ring the bell', hotspot: 'bell' };
/** What a lesson gives where the prompts of the recipe's steps will do. */
export const AS_STEPS = 'steps';

/**
 * The prompts for one verb. The player is first led to carry the items to `slot`, if they lie at
 * another station than that slot's, and to turn to the station.
 */
export interface StepPrompts<Setup, State, Wanted extends object> {
  /** Without this, they stay where they are. */
  slot?(task: Task<Wanted>, state: State, setup: Setup): string;
  /** An item from the stock may not have been taken yet. */
  prompt(task: Task<Wanted>, state: State, setup: Setup, scene: DayScene): Prompt | null;
  /**
   * Whether the next step can be prompted. It is not asked once a later one is begun. Without this:
   * each has been cooked by the verb, and has left the station or could be served from where it lies.
   */
  isFinished?(
    task: Task<Wanted>,
    state: State,
    setup: Setup,
    scene: DayScene,
    percept?: Percept,
  ): boolean;
}

export interface StationPrompts<Setup = unknown, State = unknown, Wanted extends object = object> {
  /** By verb. */
  readonly steps?: Readonly<Record<string, StepPrompts<Setup, State, Wanted>>>;
  /** By the name that a day `teaches`. */
  readonly lessons?: Readonly<
    Record<string, (state: State, setup: Setup, scene: DayScene) => Prompt | typeof AS_STEPS | null>
  >;
  /** In a morning, whether another ticket's food can go on the heat beside what is there. */
  hasRoom?(state: State, setup: Setup, scene: DayScene): boolean;
  /** What cannot wait, such as a gust. It comes before any other prompt. */
  warning?(state: State, setup: Setup, scene: DayScene): Prompt | null;
}

/** An action's id, or one of the things that are not actions. */
export function meantBy({ does, hotspot }: Prompt, controls: Controls): string | undefined {
  if (does) return does;
  if (hotspot === controls.dial?.hotspot) return 'dial';
  if (hotspot === controls.tool?.hotspot) return 'tool';
  return actionAt(controls, hotspot)?.id ?? (controls.tool && 'tool');
}
