// A day is a recipe: some items, and steps that say what is wanted of them. formats/ reads and writes it.

export const DAY_FORMAT = 'toastsim-day';
export const DAY_VERSION = 2;

/** A key that a step leaves out has a default, taken from the food and then from the verb. */
export interface Step {
  readonly do: string;
  /** With several, the same is wanted of each. */
  readonly item: string | readonly string[];
  /** The name of the item that it is to go on. */
  readonly on?: string;
  /** What the careless cook does wrong. */
  readonly mistake?: string;
  readonly [key: string]: unknown;
}

/** What a regular is particular about. */
export interface Taste {
  /** The key of the criterion that measures it. */
  readonly on: string;
  /** As the ticket says it. */
  readonly words: string;
}

/** One order of a morning. It is a recipe by itself, with a plate of its own. */
export interface Ticket extends Pick<Day, 'title' | 'items' | 'steps' | 'weights'> {
  /** A regular's id, or anyone else's name. */
  readonly for: string;
  /** The seconds into the morning at which it comes in, and those for which its customer waits before minding. */
  readonly at: number;
  readonly patience: number;
  /** How much is left unsaid: nothing, at 1 the terms, and at 2 all but "the usual". */
  readonly trust: number;
  /** The pounds that a plate which passes earns, on top of its grade's tip. */
  readonly bonus: number;
  readonly taste?: Taste | undefined;
  /** The °C that counts as hot, where the usual will not do. */
  readonly hot?: number | undefined;
}

export interface Day {
  readonly format: typeof DAY_FORMAT;
  readonly version: typeof DAY_VERSION;
  /** Zero for a day that is not in the calendar. */
  readonly number: number;
  readonly title: string;
  /** Written on the ticket, under the order. */
  readonly note: string;
  /** What the prompts take the player through: every one of its `steps`, `nothing`, or a station's lesson. */
  readonly teaches: string;
  readonly place: string;
  /** In place of that place's own, from still to a gale. */
  readonly wind?: number | undefined;
  /** How far the ingredients and the gear differ from try to try, from 0 to 1. */
  readonly variation: number;
  /** By the names that the steps use: a food's id, or that and how many. */
  readonly items: Readonly<
    Record<string, string | { readonly food: string; readonly count: number }>
  >;
  readonly steps: readonly Step[];
  /** A morning has these, in place of items and steps of its own. */
  readonly tickets?: readonly Ticket[] | undefined;
  /** The pounds that a morning brings in besides its tips. */
  readonly pays?: number | undefined;
  /** The ids of what has been added to the stations, such as a second burner. */
  readonly fittings?: readonly string[] | undefined;
  /** Stations that are in the kitchen although no step needs them. */
  readonly stations: readonly string[];
  /** The open kitchen: every station with all its things, a pantry of every food, and no order. */
  readonly open?: true | undefined;
  /** By kind. A kind that is left out has its usual piece. */
  readonly gear: Readonly<Record<string, string>>;
  /** The kinds of gear that its lesson is about. A player's own does not replace these. */
  readonly supplies: readonly string[];
  /** Whether the plate is also judged on its coolest part. */
  readonly servedHot: boolean;
  /** By criterion key. */
  readonly weights: Readonly<Record<string, number>>;
}

/** A day with its defaults left out. */
export type WrittenDay = Pick<Day, 'title' | 'items' | 'steps'> & Partial<Day>;
