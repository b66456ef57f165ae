// What a station's `present/words.ts` exports as WORDS. It is loaded only on a day with that station.
// The kitchen's own events, and whatever follows an item (smell, colour, poke, juice), are shared.
import type { DayScene } from '../game/plan.ts';
import type { Task } from '../recipe/recipe.ts';
import type { Terms } from '../recipe/ticket.ts';
import type { Command } from '../sim/commands.ts';
import type { Percept } from '../sim/percept.ts';

export interface StationWords<
  State = unknown,
  Seen = unknown,
  Wanted extends object = object,
  Own extends Command = Command,
> {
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
