// One texel's past, from cooking the tape again on a mirror of its own.
import type { MirrorImage } from '../../engine/fields/compiler/interpret/dispatch.ts';
import { fieldAddress } from '../../engine/fields/compiler/interpret/memory.ts';
import { CpuBackend } from '../../engine/fields/cpu/cpu-backend.ts';
import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import { WORD_BYTES } from '../../engine/fields/kernels/memory-map.ts';
import { FIELD_NAMES, type SurfaceKind } from '../../engine/fields/layout.ts';
import { type Op, type StepName, writtenBy } from '../../engine/fields/ops.ts';
import { type CookOptions, CookRun, type Player, type TimedCommand } from '../../game/cook-run.ts';
import type { Plan } from '../../game/plan.ts';
import { recordedPlayer } from '../../game/recording.ts';
import { SnapshotShelf } from '../../game/snapshot-shelf.ts';
import { restoreCook } from '../../game/snapshot.ts';
import { KITCHEN_SURFACES } from '../../sim/surfaces.ts';
import { type ReportShare, runInStretches } from '../../ui/turns.ts';
import type { Tape } from '../time/tape.ts';

export interface Texel {
  readonly surface: number;
  /** Row by row from the bottom. */
  readonly index: number;
}

/** An op that was sent to the texel's surface, or that changed the texel all the same. */
export interface Write {
  /** The first tick that shows it. */
  readonly tick: number;
  /** Its place among the ops of that tick. */
  readonly turn: number;
  readonly kernel: StepName;
  /** A word for each layer. They are one list if nothing changed. */
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/** An op, and the mirror as that op found it. */
export interface Moment {
  readonly op: Op;
  readonly image: MirrorImage;
}

type When = Pick<Write, 'tick' | 'turn'>;
type Listener = (op: Op, when: When, run: () => void) => void;
type Recorded = Pick<Tape, 'plan' | 'commands' | 'endTick'>;

export function addressesOf({ surface, index }: Texel): number[] {
  return FIELD_NAMES.map((_, layer) => fieldAddress(surface, layer, index));
}

export function isChange({ before, after }: Write): boolean {
  return before !== after;
}

/** Hands each op to a listener, which runs it or does not. */
class TappedMirror extends CpuBackend {
  readonly #listen: Listener;
  #tick = 0;
  #turn = 0;

  constructor(kernels: readonly CompiledKernel[], listen: Listener) {
    super(KITCHEN_SURFACES);
    this.#listen = listen;
    for (const kernel of kernels) this.kernels.set(kernel.name, kernel);
  }

  /** A cook's `onEffects`, which comes after the ops of a tick. */
  readonly endTick: CookOptions['onEffects'] = (_, tick) => {
    [this.#tick, this.#turn] = [tick + 1, 0];
  };

  override run(op: Op): void {
    this.#listen(op, { tick: this.#tick, turn: this.#turn++ }, () => super.run(op));
  }
}

export class TexelHistory {
  readonly texel: Texel;
  readonly kernels: readonly CompiledKernel[];
  writes: Write[] = [];
  kind: SurfaceKind | undefined;
  /** Whether the surface has been given up. */
  isOver = false;
  readonly #aliveTick: number;
  readonly #addresses: readonly number[];
  readonly #shelf = new SnapshotShelf();
  readonly #mirror: TappedMirror;
  readonly #plan: Plan;
  #cook: CookRun | undefined;
  #commands: readonly TimedCommand[] = [];
  #player: Player = () => [];
  #takenTick: number | undefined;
  #words: readonly number[] = FIELD_NAMES.map(() => 0);

  /** A handle is used again and again. This is the history of the surface that has it at `aliveTick`. */
  constructor(texel: Texel, aliveTick: number, plan: Plan, kernels: readonly CompiledKernel[]) {
    this.texel = texel;
    this.kernels = kernels;
    this.#plan = plan;
    this.#aliveTick = aliveTick;
    this.#addresses = addressesOf(texel);
    this.#mirror = new TappedMirror(kernels, (op, when, run) => {
      run();
      this.#note(op, when);
    });
  }

  /** How far it has been cooked. */
  get tick(): number {
    return this.#cook?.kitchen.tick ?? 0;
  }

  /** Whether no more of the tape can add to it. */
  get isComplete(): boolean {
    return this.isOver || this.#cook?.over === true;
  }

  /** False once the tape has branched behind it, or the tuning or a kernel has changed. */
  isTrueTo({ plan, commands, endTick }: Recorded, kernels: readonly CompiledKernel[]): boolean {
    const isPast = ({ tick }: TimedCommand): boolean => tick < this.tick;
    const [mine, theirs] = [this.#commands.filter(isPast), commands.filter(isPast)];
    return (
      plan === this.#plan &&
      endTick >= this.tick &&
      kernels.every((kernel) => this.kernels.includes(kernel)) &&
      mine.length === theirs.length &&
      mine.every(
        ({ tick, command }, at) => tick === theirs[at]!.tick && command === theirs[at]!.command,
      )
    );
  }

  /** Goes on to the end of the tape as it is now. */
  async catchUp({ commands, endTick }: Recorded, report?: ReportShare): Promise<void> {
    this.#cook ??= this.#begin();
    if (this.isComplete || endTick <= this.tick) return;
    this.#commands = [...commands];
    this.#player = recordedPlayer(commands);
    await runInStretches(this.#cook, endTick, (share) => (this.isOver ? 'stop' : report?.(share)));
  }

  /** Cooks once more, from the last snapshot before it. Undefined if it is called off. */
  async momentOf(write: Write, report?: ReportShare): Promise<Moment | undefined> {
    let found: Op | undefined;
    const mirror = new TappedMirror(this.kernels, (op, { tick, turn }, run) => {
      if (tick === write.tick && turn === write.turn) found = op;
      if (!found) run();
    });
    const options = { player: this.#player, onEffects: mirror.endTick };
    const snapshot = await this.#shelf.latestUpTo(write.tick - 1);
    const cook = snapshot
      ? restoreCook(snapshot, mirror, options)
      : new CookRun(this.#plan, mirror, options);
    await runInStretches(cook, write.tick, report);
    return found && { op: found, image: mirror };
  }

  #begin(): CookRun {
    const cook = new CookRun(this.#plan, this.#mirror, {
      player: (...asked) => this.#player(...asked),
      onEffects: this.#mirror.endTick,
      onTick: (ticked) => this.#afterTick(ticked),
    });
    this.#afterTick(cook);
    return cook;
  }

  #note(op: Op, when: When): void {
    const before = this.#words;
    const now = this.#addresses.map((address) => this.#mirror.words[address / WORD_BYTES]!);
    if (now.some((word, layer) => word !== before[layer])) this.#words = now;
    const write = { ...when, kernel: op.kernel, before, after: this.#words };
    if (this.isOver || !(isChange(write) || writtenBy(op).includes(this.texel.surface))) return;
    this.writes.push(write);
  }

  #afterTick(cook: CookRun): void {
    const { tick, surfaces } = cook.kitchen;
    const live = surfaces[this.texel.surface];
    if (tick > 0) this.#shelf.offer(cook);
    if (this.isOver || live?.takenTick === this.#takenTick) return;
    this.isOver = tick > this.#aliveTick && this.kind !== undefined;
    if (!live) return;
    // What was done in this tick is the new surface's.
    this.writes = this.writes.filter((write) => (write.tick === tick) !== this.isOver);
    if (!this.isOver) [this.kind, this.#takenTick] = [live.kind, live.takenTick];
  }
}
