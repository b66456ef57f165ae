import { type Signal, signal } from '@preact/signals';

import type { Channel } from '../content/channels.ts';
import type { Day } from '../content/day.ts';
import { type Controls, NO_CONTROLS } from '../game/actions.ts';
import type { Outcome } from '../game/cook.ts';
import type { Plan } from '../game/plan.ts';
import type { Command } from '../kitchen/commands.ts';
import type { Point } from '../math/geometry.ts';

/** A few words beside a thing in the scene. */
export interface Pointer {
  readonly text: string;
  readonly at: Point;
}

export interface Notice {
  readonly text: string;
  readonly button: string;
  press(): void;
}

/** What the fields and the picture run on. */
export interface Engine {
  readonly simulation: string;
  readonly picture: string;
  readonly why: string;
}

export const BACKEND_CHOICES = ['auto', 'gpu', 'cpu'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

/** What the interface shows. The app writes it, and the interface writes only the settings. */
export class Model {
  readonly plan = signal<Plan | null>(null);
  /** Who is cooking, when it is not the player. */
  readonly standIn = signal<string | null>(null);
  readonly controls = signal<Controls>(NO_CONTROLS);
  readonly pointer = signal<Pointer | null>(null);
  readonly eventCaption = signal('');
  readonly cueCaption = signal('');
  readonly refusal = signal('');
  readonly outcome = signal<Outcome | null>(null);
  readonly notice = signal<Notice | null>(null);
  readonly engine = signal<Engine | null>(null);
  readonly loading = signal(true);

  readonly settingsOpen = signal(false);
  readonly volume = signal(0.8);
  /** Each is a share of `volume`. */
  readonly volumes: Readonly<Record<Channel, Signal<number>>> = {
    cooking: signal(1),
    handling: signal(1),
    surroundings: signal(1),
  };
  readonly cooksNotes = signal(false);
  readonly captions = signal(true);
  readonly reducedMotion = signal(matchMedia('(prefers-reduced-motion: reduce)').matches);
  readonly backendChoice = signal<BackendChoice>('auto');
}

/** What the interface can ask for. */
export interface Intents {
  send(command: Command): void;
  playDay(day: Day): void;
  retry(): void;
  nextDay(): void;
  saveReplay(): void;
  chooseBackend(choice: BackendChoice): void;
  /** The part of the page that the interface leaves clear has changed. */
  setClearArea(area: DOMRect): void;
}

export interface Props {
  readonly model: Model;
  readonly intents: Intents;
}

/** For values that are made afresh every frame and mostly come out the same. */
export function setIfDifferent<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(target.peek()) !== JSON.stringify(value)) target.value = value;
}
