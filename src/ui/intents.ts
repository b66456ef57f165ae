// What the interface can ask for.
import type { Week } from '../career/week/log.ts';
import type { Action } from '../recipe/controls.ts';
import type { Day } from '../recipe/day.ts';
import type { Settings } from '../career/settings.ts';
import type { UnderWay } from '../career/under-way.ts';
import type { Option } from '../game/carrying.ts';
import type { Command } from '../sim/commands.ts';
import type { SharingIntents } from './sharing/viewing.ts';

export const BACKEND_CHOICES = ['auto', 'gpu', 'cpu'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

/** Asking for an order goes back to its unfinished cook, if there is one. The cook that is left waits. */
export interface OrderIntents {
  playDay(day: Day): void;
  playDaily(): void;
  playEndless(): void;
  /** Its next morning. */
  playWeek(week: Week): void;
  playFree(day: Day): void;
  goBackTo(cook: UnderWay): void;
  throwAway(cook: UnderWay): void;
  /** Throws the cook in hand away, and begins its order again. */
  retry(): void;
  /** Goes where `Model.wayOn` says. */
  moveOn(): void;
  skip(day: Day): void;
  showMe(): void;
  /** Gives the player their cook back, from "Show me" or from another tab. */
  backToMyCook(): void;
  /** Back to the player's own cook, from somebody else's. */
  goHome(): void;
}

export interface SaveIntents {
  changeSettings(changes: Partial<Settings>): void;
  /** A new one, or one that has gone on. */
  keepWeek(week: Week): void;
  buy(id: string): void;
  useGear(id: string, inUse: boolean): void;
  exportSave(): void;
  importSave(file: File): Promise<void>;
}

export interface PersistenceIntents {
  install(): void;
  dismissAdvice(): void;
}

export interface CarryIntents {
  /** How many options the cursor passes going up or down. */
  rowLength: number;
  open(): boolean;
  point(cursor: number): void;
  choose(option: Option): void;
  cancel(): void;
}

export interface Intents {
  readonly carrier: CarryIntents;
  readonly persistence: PersistenceIntents;
  readonly orders: OrderIntents;
  readonly saving: SaveIntents;
  readonly sharing: SharingIntents;
  send(command: Command): void;
  /** Presses its button, and is false if that only said why not, or asked first. */
  act(action: Action): boolean;
  chooseBackend(choice: BackendChoice): void;
  /** The part of the page that the interface leaves clear has changed. */
  setClearArea(area: DOMRect): void;
}
