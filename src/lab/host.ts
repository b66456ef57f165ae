// All that the lab asks of the running game.
import type { Order } from '../career/occasion.ts';
import type { BotStyle } from '../bots/styles.ts';
import type { Tuning } from '../content/tuning.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import type { CookRun, CookOptions } from '../game/cook-run.ts';
import type { Plan } from '../game/plan.ts';
import type { Changes } from '../ui/changes.ts';
import type { Model } from '../ui/model.ts';
import type { LiveLooks } from './reload/live-looks.ts';

export interface LabSession {
  readonly changes: Changes;
  readonly catchUp: (cook: CookRun, tick: number, isWanted: () => boolean) => Promise<void>;
  speed: number;
  tuning: Tuning;
  newCook: (plan: Plan, options: CookOptions) => CookRun;
  adopt(plan: Plan, make: (options: CookOptions) => Promise<CookRun>): Promise<void>;
  step(ticks: number): Promise<void>;
  redraw(): void;
}

export interface LabHost {
  readonly session: LabSession;
  readonly backend: FieldBackend;
  readonly model: Pick<Model, 'standIn' | 'engine'>;
  /** With no running clock, nothing is drawn unless it is asked for. */
  readonly manualClock: boolean;
  /** From its start, with the scripted cook that the address names, if any. */
  readonly begin: (order: Order) => Promise<void>;
  /** The game draws on their stage. */
  readonly looks: LiveLooks;
  /** The scripted cook that the address has asked for. */
  readonly scripted: BotStyle | undefined;
}
