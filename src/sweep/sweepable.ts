import type { Command } from '../sim/commands.ts';

/** What a station's `measures/sweep.ts` exports as SWEEP, if it can be swept. */
export interface Sweepable {
  /** Any food that lists this can be swept. */
  readonly verb: string;
  readonly usualFood: string;
  /** The kind of its gear, and the path of each piece's tuning values. The first is the usual one. */
  readonly gearKind: string;
  readonly gearPaths: Readonly<Record<string, string>>;
  /** Sends the food to where it will be cooked. */
  load(food: string): Command[];
  /** Gives it a steady power, on the 0..10 scale, from the tick in which these are obeyed. */
  start(power: number): Command[];
}
