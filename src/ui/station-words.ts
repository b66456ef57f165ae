// What a station's `present/words.ts` exports as WORDS. It is loaded only on a day with that station.
// The kitchen's own events, and whatever follows an item (smell, colour, poke, juice), are shared.
import type { DayScene } from '../game/plan.ts';
import type { Task } from '../recipe/recipe.ts';
import type { Terms } from '../recipe/ticket.ts';
import type { Command } from '../sim/commands.ts';
import type { Percept } from '../sim/percept.ts';

export type { DayScene };

export interface Prompt {
  readonly text: string;
  /** The thing in the scene that it stands beside. If that is not in view, it stands by its button. */
  readonly hotspot: string;
  /**
   * What is to be done, if it is not that thing's own action: an action's id (`look:<station>` and
   * `serve` are the kitchen's), or 'dial', 'angle', 'tool', 'slide', 'rummage', 'carry' or 'wait'.
   */
  readonly does?: string;
  /** For 'carry': the slot that the item or stock at the hotspot is to go to. */
  readonly to?: string;
  /** Whether that is to be done when the words say, and not now. */
  readonly later?: boolean;
}

export const RING_THE_BELL: Prompt = { text: 'Happy with it? Ring the bell', hotspot: 'bell' };
/** What a lesson gives where the prompts of the recipe's steps will do. */
export const AS_STEPS = 'steps';

/**
 * The prompts for one verb. The player is first led to carry the items to `slot`, if they lie at
 * another station than that slot's, and to turn to the station. Nothing says when food is done.
 */
export interface StepWords<Setup, State, Wanted extends object> {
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

export interface StationWords<
  Setup = unknown,
  State = unknown,
  Seen = unknown,
  Wanted extends object = object,
  Own extends Command = Command,
> {
  /** By verb. */
  readonly steps?: Readonly<Record<string, StepWords<Setup, State, Wanted>>>;
  /** By the name that a day `teaches`. */
  readonly lessons?: Readonly<
    Record<string, (state: State, setup: Setup, scene: DayScene) => Prompt | typeof AS_STEPS | null>
  >;
  /** What cannot wait, such as a gust. It comes before any other prompt, on a day that has prompts. */
  warning?(state: State, setup: Setup, scene: DayScene): Prompt | null;

  /** By the kind of the event, for a sound that tells something. A function is given the event's text. */
  readonly events?: Readonly<Record<string, string | ((text: string) => string)>>;
  /** Captions that last as long as a danger does. The first that holds comes before all others. */
  dangers?(seen: Seen, percept: Percept): Terms;
  /** What is heard or smelt of it. The first that holds gives way only to a poke and to thick smoke. */
  captions?(seen: Seen, percept: Percept): Terms;
  /** The cook's notes while it is looked at, after the shared ones on its items' colour and juice. */
  notes?(seen: Seen, percept: Percept, tasks: readonly Task<Wanted>[]): Terms;

  /**
   * "Show me", for commands that no button stands for, or whose button says too little. Null goes
   * unsaid. The dial has shared words, and any other command is called what its button is.
   */
  readonly narration?: {
    readonly [Type in Own['type']]?: (
      command: Extract<Own, { type: Type }>,
      state: State,
      scene: DayScene,
    ) => string | null;
  };
}
