// Interprets whole jobs: workgroup by workgroup, then phase by phase, then one invocation at a time.
import { JOBS, RESULTS, WORD_BYTES, WORKGROUP } from '../../kernels/memory-map.ts';
import { ShaderError } from '../../kernels/shader-source.ts';
import { pack } from '../../kernels/struct-codec.ts';
import type { Type } from '../check/types.ts';
import { layoutOf } from '../compile.ts';
import { Memory } from './memory.ts';
import type { Program } from './program.ts';
import { type InvocationId, Thread, type Watcher } from './thread.ts';

/** A millisecond or so. */
const INSTRUCTIONS_IN_A_TURN = 50_000;
/** Several times the longest job of the game's own. */
const MOST_TURNS_IN_A_JOB = 2000;

/** Yields after every turn, so that whoever drives it can draw a frame, or give up. */
export type Work<Result = void> = Generator<void, Result, void>;

/** A mirror, or a copy of one. */
export interface MirrorImage {
  readonly capacity: number;
  readonly words: Uint32Array;
}

export class Dispatch {
  readonly program: Program;
  readonly #image: MirrorImage;
  readonly #allowance = { instructions: INSTRUCTIONS_IN_A_TURN };
  #turns = 0;

  /** The image is given these jobs and empty results. Nothing that is run changes it. */
  constructor(program: Program, jobs: readonly unknown[], image: MirrorImage) {
    const { type } = program.checked.globals.find(({ name }) => name === 'jobs')!;
    const { element } = type as Extract<Type, { kind: 'array' }>;
    this.program = program;
    this.#image = image;
    image.words.fill(0, RESULTS / WORD_BYTES, WORKGROUP / WORD_BYTES);
    jobs.forEach((job, at) =>
      pack(layoutOf(element), job, image.words, JOBS / WORD_BYTES + at * element.words),
    );
  }

  /** As it is before any job has run. */
  newMemory(): Memory {
    return new Memory(this.#image.words);
  }

  newThread(id: InvocationId): Thread {
    return new Thread(this.program, id, this.#image.capacity);
  }

  /** Throws a ShaderError at a loop that does not end, or where a job has gone on too long. */
  *runJob(job: number, memory: Memory, watcher: Watcher = {}): Work {
    const { workgroups, workgroupSize } = this.program.lowered;
    this.#turns = 0;
    for (let row = 0; row < workgroups[1]; row++) {
      for (let column = 0; column < workgroups[0]; column++) {
        const corner = { x: column * workgroupSize[0], y: row * workgroupSize[1], job };
        yield* this.#runFrom(corner, memory, watcher);
      }
    }
  }

  /** Only the workgroup that holds this invocation. */
  *runWorkgroup({ x, y, job }: InvocationId, memory: Memory, watcher: Watcher): Work {
    const [width, height] = this.program.lowered.workgroupSize;
    this.#turns = 0;
    yield* this.#runFrom({ x: x - (x % width), y: y - (y % height), job }, memory, watcher);
  }

  *#runFrom({ x, y, job }: InvocationId, memory: Memory, watcher: Watcher): Work {
    const { workgroupSize, workgroupWords, phases } = this.program.lowered;
    const [width, height] = workgroupSize;
    const threads = Array.from({ length: width * height }, (_, index) =>
      this.newThread({ x: x + (index % width), y: y + Math.floor(index / width), job }),
    );
    for (let word = 0; word < workgroupWords; word++) {
      memory.stored.set(WORKGROUP + word * WORD_BYTES, 0);
    }
    for (let phase = 0; phase < phases.length; phase++) {
      for (const thread of threads) {
        watcher.onPhase?.(thread);
        while (!thread.run(memory, watcher, this.#allowance)) {
          if (++this.#turns > MOST_TURNS_IN_A_JOB) {
            throw new ShaderError(thread.site.origin, 'a job goes on too long here to be followed');
          }
          yield;
          this.#allowance.instructions = INSTRUCTIONS_IN_A_TURN;
        }
      }
    }
  }
}
