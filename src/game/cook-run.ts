import { DEFAULT_TUNING } from '../content/tuning.ts';
import { type FieldBackend, mapPending, type Pending } from '../engine/fields/backend.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import type { Verdict } from '../scoring/judge.ts';
import { TICKS_PER_SECOND } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import { newKitchen, stepKitchen } from '../sim/kitchen.ts';
import { senseKitchen } from '../sim/sensing.ts';
import { surfacesOf } from '../sim/surfaces.ts';
import type { Percept } from '../sim/percept.ts';
import type { Effects, KitchenState, Scene } from '../sim/state.ts';
import { type Alteration, ALTERATIONS } from './alteration.ts';
import { calendarNumberOf } from './calendar-number.ts';
import type { Idea } from './ordering.ts';
import { type DayScene, type DaySetup, type Plan, setupFor } from './plan.ts';
import { ProbeMemory } from './probe-memory.ts';
import type { PlayResult } from './result.ts';
import { type Delivery, Schedule } from './schedule.ts';
import { type PlateJudge, Plates, type PlateVerdict } from './service/plates.ts';
import { askStateHash } from './state-hash.ts';
import { askSurvey, type Survey } from './survey.ts';

const SURVEY_INTERVAL_TICKS = 6;
export const CHECKPOINT_INTERVAL_TICKS = TICKS_PER_SECOND;
/** After an hour the judge takes the plate as it is. This bounds the size and cost of a replay. */
export const CLOSING_TICK = 60 * 60 * TICKS_PER_SECOND;
/** A hand gives one or two. The rules also bound the ops that they may ask for. */
export const MOST_COMMANDS_IN_A_TICK = 1000;

export interface TimedCommand {
  readonly tick: number;
  readonly command: Command;
}

export interface Checkpoint {
  readonly tick: number;
  readonly hash: string;
}

/**
 * A script or a replay. It is asked every tick, with the percept that has just arrived, if any. The
 * scene is for finding the controls and the prompt that are on screen.
 */
export type Player = (
  tick: number,
  percept: Percept | undefined,
  scene: DayScene,
) => readonly Command[];

export interface Outcome {
  readonly result: PlayResult;
  readonly maps: Verdict['maps'];
  readonly altered: readonly Alteration[];
  /** In the open kitchen: what the judge took the plate for. */
  readonly idea?: Idea | undefined;
  /** Of a morning, in the order of its tickets. */
  readonly plates?: readonly PlateVerdict[];
}

/** All of a cook between two ticks but its plan and its fields. */
export interface Progress {
  readonly kitchen: KitchenState;
  readonly commands: readonly TimedCommand[];
  readonly checkpoints: readonly Checkpoint[];
  readonly surveys: readonly Delivery<Survey>[];
  readonly hashes: readonly Delivery<Checkpoint>[];
  readonly plates: readonly PlateVerdict[];
  readonly altered: readonly Alteration[];
}

export interface CookOptions {
  readonly player?: Player;
  /** Where the judge takes the plate if it has not been served: the end of a replay. */
  readonly closingTick?: number;
  readonly onEffects?: (effects: Effects, tick: number) => void;
  readonly onPercept?: (percept: Percept) => void;
  /** Called when a tick is complete, its probes asked for. */
  readonly onTick?: (cook: CookRun) => void;
}

export const loadJudge = (): Promise<typeof import('./verdict.ts')> => import('./verdict.ts');

const judgePlate: PlateJudge = async (...plate) => (await loadJudge()).verdictOnPlate(...plate);

/** One attempt at a day, a tick at a time: commands → rules → ops → backend, and probes back. */
export class CookRun implements Scene {
  readonly plan: Plan;
  readonly setup: DaySetup;
  readonly kitchen: KitchenState;
  readonly commands: TimedCommand[];
  readonly checkpoints: Checkpoint[];
  readonly plates: Plates;
  /** The commands and ops run so far, by which a page knows when to stop and draw. */
  work = 0;
  readonly #options: CookOptions;
  readonly #surveys: Schedule<Survey>;
  readonly #hashes: Schedule<Checkpoint>;
  readonly #altered: Set<Alteration>;
  readonly #sent: Command[] = [];
  #backend: FieldBackend;
  #probes: ProbeMemory;
  #outcome: Promise<Outcome> | undefined;

  /** With `from`, it goes on from there, and the backend must already hold the fields. */
  constructor(plan: Plan, backend: FieldBackend, options: CookOptions = {}, from?: Progress) {
    this.plan = plan;
    this.setup = setupFor(plan);
    this.#backend = backend;
    this.#options = options;
    this.#probes = new ProbeMemory(backend);
    this.commands = [...(from?.commands ?? [])];
    this.checkpoints = [...(from?.checkpoints ?? [])];
    this.plates = new Plates(judgePlate, from?.plates);
    this.#surveys = new Schedule(from?.surveys);
    this.#hashes = new Schedule(from?.hashes);
    this.#altered = new Set(from?.altered);
    if (JSON.stringify(plan.tuning) !== JSON.stringify(DEFAULT_TUNING)) this.markAltered('tuning');
    const effects: Effects = { ops: [], events: [] };
    this.kitchen = from ? structuredClone(from.kitchen) : newKitchen(this.setup, effects);
    this.#apply(effects);
  }

  get backend(): FieldBackend {
    return this.#backend;
  }

  get altered(): Alteration[] {
    return ALTERATIONS.filter((alteration) => this.#altered.has(alteration));
  }

  get over(): boolean {
    return this.kitchen.served || this.kitchen.tick >= (this.#options.closingTick ?? CLOSING_TICK);
  }

  /** The probe that the next tick is waiting for, if one is late. */
  get late(): Pending<unknown> | undefined {
    return this.#surveys.lateAt(this.kitchen.tick) ?? this.#hashes.lateAt(this.kitchen.tick);
  }

  /** Commands sent since the last tick. */
  get queued(): readonly Command[] {
    return this.#sent;
  }

  /** Takes effect in the next tick that has room for it. */
  send(command: Command): void {
    this.#sent.push(command);
  }

  /** Nothing takes the mark off again. */
  markAltered(alteration: Alteration): void {
    this.#altered.add(alteration);
  }

  /** Runs one tick. False, with nothing changed, when the cook is over or a probe is late. */
  advance(): boolean {
    if (this.over || this.late) return false;
    const { tick } = this.kitchen;
    const percept = this.#deliverProbes();
    const played = this.#options.player?.(tick, percept, this) ?? [];
    const offered = [...played, ...this.#sent.slice(0, MOST_COMMANDS_IN_A_TICK - played.length)];
    const effects: Effects = { ops: [], events: [] };
    const taken = stepKitchen(this, offered, effects);
    // A player's commands wait for room. A recording is of what found room, so it loses none here.
    this.#sent.splice(0, taken - played.length);
    for (const command of offered.slice(0, taken)) this.commands.push({ tick, command });
    this.work += taken + effects.ops.length;
    this.#apply(effects);
    this.plates.notice(this, this.backend);
    this.#askProbes();
    this.#options.onTick?.(this);
    return true;
  }

  /** Unlike a checkpoint, it reads every word afresh. */
  hash(): Promise<string> {
    const { arrived } = askStateHash(this.backend, this.kitchen);
    this.backend.flush();
    return arrived;
  }

  /** Every word of every live surface, by its handle. */
  async fields(): Promise<Map<number, SurfaceWords>> {
    const handles = surfacesOf(this.kitchen);
    const read = await this.backend.read(handles);
    return new Map(handles.map((handle, index) => [handle, read[index]!]));
  }

  /** As it is at the call. It resolves when the probes on their way have arrived. */
  async progress(): Promise<Progress> {
    const settled = {
      kitchen: structuredClone(this.kitchen),
      commands: [...this.commands],
      checkpoints: [...this.checkpoints],
      altered: this.altered,
    };
    this.backend.flush();
    const [surveys, hashes, plates] = await Promise.all([
      this.#surveys.outstanding(),
      this.#hashes.outstanding(),
      this.plates.all(),
    ]);
    return { ...settled, surveys, hashes, plates };
  }

  /**
   * Takes the fields to another backend, and goes on there to the same bits. Probes on their way
   * still arrive from this one. The cook must not advance until it resolves.
   */
  async moveTo(backend: FieldBackend): Promise<void> {
    if (backend === this.#backend) return;
    for (const [surface, words] of await this.fields()) backend.write(surface, words);
    this.#backend = backend;
    this.#probes = new ProbeMemory(backend);
  }

  /** Judges the plate as it stands. The cook must not advance afterwards. */
  outcome(): Promise<Outcome> {
    this.#outcome ??= this.#judge();
    return this.#outcome;
  }

  #apply(effects: Effects): void {
    for (const op of effects.ops) {
      this.backend.run(op);
      this.#probes.notice(op);
    }
    this.#options.onEffects?.(effects, this.kitchen.tick);
  }

  #deliverProbes(): Percept | undefined {
    const checkpoint = this.#hashes.takeDueAt(this.kitchen.tick);
    if (checkpoint) this.checkpoints.push(checkpoint);
    const survey = this.#surveys.takeDueAt(this.kitchen.tick);
    if (!survey) return undefined;
    senseKitchen(this, survey.readings, survey.percept.tick);
    this.#options.onPercept?.(survey.percept);
    return survey.percept;
  }

  #askProbes(): void {
    const { kitchen } = this;
    const { tick } = kitchen;
    if (tick % SURVEY_INTERVAL_TICKS === 0) {
      this.#surveys.add(tick, askSurvey(this.#probes, this));
    }
    if (tick % CHECKPOINT_INTERVAL_TICKS === 0) {
      this.#hashes.add(
        tick,
        mapPending(askStateHash(this.#probes, kitchen), (hash) => ({ tick, hash })),
      );
    }
  }

  async #judge(): Promise<Outcome> {
    const [judge, hash, surfaces, lastCheckpoints, judged] = await Promise.all([
      loadJudge(),
      this.hash(),
      this.fields(),
      this.#hashes.outstanding(),
      this.plates.all(),
    ]);
    this.checkpoints.push(...lastCheckpoints.map(({ value }) => value));
    const { plan, kitchen, setup, altered } = this;
    const run = {
      day: calendarNumberOf(plan.day),
      seed: plan.seed,
      backend: this.backend.kind,
      ticks: kitchen.tick,
    };
    if (kitchen.rail) {
      const { scorecard, plates } = judge.verdictOnMorning(judged, this);
      const result = { ...run, ...scorecard, hash, plates: plates.map((plate) => plate.result) };
      return { result, maps: {}, altered, plates };
    }
    const { scorecard, maps, idea } = judge.verdictOn(kitchen, setup, (surface) =>
      surfaces.get(surface)!,
    );
    return { result: { ...run, ...scorecard, hash }, maps, altered, idea };
  }
}
