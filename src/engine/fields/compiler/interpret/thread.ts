// One invocation under the interpreter.
import { ShaderError } from '../../kernels/shader-source.ts';
import { type PrimitiveName, PRIMITIVES } from '../ir/primitives.ts';
import { constant, type Value } from '../ir/value.ts';
import { type Place, type Reader, readPlace } from '../lower/places.ts';
import type { Site } from '../lower/sites.ts';
import type { Memory } from './memory.ts';
import type { Instruction, Program } from './program.ts';

/** Its `global_invocation_id`. */
export interface InvocationId {
  readonly x: number;
  readonly y: number;
  readonly job: number;
}

export interface Watcher {
  /** Before an invocation's turn at a phase. */
  onPhase?(thread: Thread): void;
  /** With true, the invocation pauses there. */
  onSite?(site: Site): boolean;
  /** `word` is what was loaded, or what the address holds now. */
  onAccess?(thread: Thread, instruction: Instruction, address: number, word: number): void;
}

export class Thread {
  readonly id: InvocationId;
  /** The barriers that it has passed. */
  phase = 0;
  readonly #program: Program;
  readonly #registers: Uint32Array;
  #next = 0;

  /** `capacity` is the mirror's count of surfaces. */
  constructor(program: Program, id: InvocationId, capacity: number) {
    const { x, y, parameters } = program.lowered;
    this.id = id;
    this.#program = program;
    this.#registers = program.registers.slice();
    const inputs = [id.x, id.y, id.job, capacity];
    [x, y, ...parameters].forEach((input, at) => {
      this.#registers[program.registerOf.get(input)!] = inputs[at]!;
    });
  }

  get site(): Site {
    return this.#program.instructions[this.#next]!.site;
  }

  /** True at the end of a phase. False if the watcher paused it, or the allowance is used up. */
  run(memory: Memory, watcher: Watcher, allowance?: { instructions: number }): boolean {
    const { instructions, lowered } = this.#program;
    const registers = this.#registers;
    while (!allowance || allowance.instructions-- > 0) {
      const instruction = instructions[this.#next++]!;
      const { kind, target, second, fold } = instruction;
      const first = registers[instruction.first]!;
      switch (kind) {
        case 'operate':
          registers[target] = fold!(first, registers[second]!, registers[instruction.third]!);
          break;
        case 'note':
          if (watcher.onSite?.(instruction.site)) return false;
          break;
        case 'copy':
          registers[target] = first;
          break;
        case 'jumpUnless':
          if (first === 0) this.#next = target;
          break;
        case 'jump':
          this.#next = target;
          break;
        case 'load':
          registers[target] = memory.load(first);
          watcher.onAccess?.(this, instruction, first, registers[target]!);
          break;
        case 'store':
        case 'atomic': {
          const given = registers[second]!;
          const word = fold ? fold(memory.load(first), given, 0) >>> 0 : given;
          memory.stored.set(first, word);
          watcher.onAccess?.(this, instruction, first, word);
          break;
        }
        case 'barrier':
          this.phase++;
          return true;
        case 'stop':
          throw new ShaderError(lowered.loops[first - 1]!, 'this loop does not end');
      }
    }
    return false;
  }

  /** What a place holds now. A `let` that no instruction has needed yet is worked out here. */
  inspect(memory: Memory, place: Place, words: number): number[] {
    const { registerOf } = this.#program;
    const known = new Map<Value, number>();
    const wordIn = (value: Value): number => {
      const { kind, key, operands } = value;
      if (kind === 'constant') return key;
      if (kind === 'result') return this.#registers[registerOf.get(value)!]!;
      if (!known.has(value)) {
        const [first = 0, second = 0, third = 0] = operands.map(wordIn);
        const primitive = kind === 'read' ? undefined : PRIMITIVES[kind as PrimitiveName];
        known.set(value, (primitive?.fold(first, second, third) ?? memory.load(first)) >>> 0);
      }
      return known.get(value)!;
    };
    const reader: Reader = {
      get: (variable) => constant(this.#registers[registerOf.get(variable)!]!),
      load: (address) => constant(memory.load(wordIn(address))),
    };
    return readPlace(reader, place, words).map(wordIn);
  }
}
