// Finds two invocations that reach one word in an order which WGSL leaves open, where the order matters.
import type { Site } from '../lower/sites.ts';
import { isInWorkgroup, isShared, locate, type Location } from './memory.ts';
import type { Instruction, Program } from './program.ts';
import type { InvocationId, Thread, Watcher } from './thread.ts';

export interface Access {
  readonly id: InvocationId;
  readonly phase: number;
  readonly instruction: Instruction;
}

export interface Conflict {
  /**
   * A `race` has a plain write. The others are faults of barriers: atomics that need one between
   * them, and one that is trusted with more than workgroup memory, which is all that it orders.
   */
  readonly kind: 'race' | 'missing barrier' | 'idle barrier';
  readonly location: Location;
  readonly accesses: readonly [Access, Access];
}

/** Accesses of one way can be made in any order, unless they store. */
function wayOf({ kind, operator }: Instruction): string {
  return operator === 'subtract' ? 'add' : (operator ?? kind);
}

function clash(one: Instruction, other: Instruction): boolean {
  return one.kind === 'store' || wayOf(one) !== wayOf(other);
}

/** Watches one dispatch. It keeps the first conflict between each two sites. */
export class RaceWatcher implements Watcher {
  readonly conflicts: Conflict[] = [];
  /** The instructions that have reached memory. */
  readonly tried = new Set<Instruction>();
  readonly #program: Program;
  /** By address. Two invocations for each instruction are enough, as one of them must be another. */
  readonly #inWorkgroup = new Map<number, Access[]>();
  readonly #elsewhere = new Map<number, Access[]>();
  readonly #reported = new Map<Site, Set<Site>>();

  constructor(program: Program) {
    this.#program = program;
  }

  onPhase({ id }: Thread): void {
    const [width, height] = this.#program.lowered.workgroupSize;
    if (id.x % width === 0 && id.y % height === 0) this.#inWorkgroup.clear();
  }

  onAccess({ id, phase }: Thread, instruction: Instruction, address: number): void {
    this.tried.add(instruction);
    if (!isShared(address)) return;
    const byAddress = isInWorkgroup(address) ? this.#inWorkgroup : this.#elsewhere;
    const access = { id, phase, instruction };
    const earlier = byAddress.get(address);
    if (!earlier) return void byAddress.set(address, [access]);
    let alike = 0;
    for (const other of earlier) {
      if (other.instruction === instruction) alike += other.id === id ? 2 : 1;
      if (other.id !== id && clash(other.instruction, instruction)) {
        this.#report(address, other, access);
      }
    }
    if (alike < 2) earlier.push(access);
  }

  #report(address: number, earlier: Access, later: Access): void {
    const [one, other] = [earlier.instruction.site, later.instruction.site];
    if (this.#reported.get(one)?.has(other) || this.#reported.get(other)?.has(one)) return;
    this.#reported.set(one, (this.#reported.get(one) ?? new Set<Site>()).add(other));
    const location = locate(this.#program, address);
    const kind = this.#kindOf(location, earlier, later);
    this.conflicts.push({ kind, location, accesses: [earlier, later] });
  }

  #kindOf(location: Location, earlier: Access, later: Access): Conflict['kind'] {
    if ('path' in location && location.isAtomic) return 'missing barrier';
    const [width, height] = this.#program.lowered.workgroupSize;
    const groupOf = ({ id: { x, y, job } }: Access): string =>
      [Math.floor(x / width), Math.floor(y / height), job].join();
    const isAcrossBarrier = earlier.phase !== later.phase && groupOf(earlier) === groupOf(later);
    return isAcrossBarrier ? 'idle barrier' : 'race';
  }
}
