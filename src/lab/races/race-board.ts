import { computed, signal } from '@preact/signals';

import type { Work } from '../../engine/fields/compiler/interpret/dispatch.ts';
import { programOf } from '../../engine/fields/compiler/interpret/program.ts';
import { SHADER_FILES } from '../../engine/fields/kernels/shader-files.ts';
import {
  expandShader,
  ShaderError,
  type ShaderFiles,
} from '../../engine/fields/kernels/shader-source.ts';
import { KERNEL_NAMES, type KernelName } from '../../engine/fields/ops.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { inSlices } from '../slices.ts';
import { conflictsIn } from './trials.ts';
import { distinct, lineText, type Warning, warningsOf } from './warnings.ts';

/** What was found in one text of a kernel. */
interface Finding {
  readonly text: string;
  readonly warnings: readonly Warning[];
}

/** Unlike its code, this changes whenever a line moves within its own file. */
function textOf(files: ShaderFiles, kernel: KernelName): string {
  try {
    return JSON.stringify(expandShader(files, kernel).files);
  } catch (error) {
    return messageOf(error);
  }
}

export function* warningsIn(files: ShaderFiles, kernel: KernelName): Work<Warning[]> {
  try {
    const source = expandShader(files, kernel);
    return warningsOf(yield* conflictsIn(programOf(source), kernel), kernel, source);
  } catch (error) {
    const isPlaced = error instanceof ShaderError;
    const origin = isPlaced ? error.origin : { file: `${kernel}.wgsl`, line: 1 };
    const reason = isPlaced ? error.reason : messageOf(error);
    return [
      { lines: [origin], message: `Not checked for races past ${lineText(origin)}: ${reason}.` },
    ];
  }
}

/** The races and barrier faults of the kernels that have been edited, and of the one on show. */
export class RaceBoard {
  /** The kernels that are still to be checked. */
  readonly waiting = signal<readonly KernelName[]>([]);
  readonly #findings = signal<Partial<Record<KernelName, Finding>>>({});
  readonly warnings = computed(() =>
    distinct(Object.values(this.#findings.value).flatMap(({ warnings }) => warnings)),
  );

  /** What is known of an unchanged kernel is kept. Once the signal is aborted, no more is learnt. */
  async check(files: ShaderFiles, fileOnShow: string, signal: AbortSignal): Promise<void> {
    const texts = new Map(KERNEL_NAMES.map((name) => [name, textOf(files, name)]));
    const known = Object.entries(this.#findings.peek()).filter(
      ([name, { text }]) => text === texts.get(name as KernelName),
    );
    this.#findings.value = Object.fromEntries(known);
    const onShow = KERNEL_NAMES.filter((name) => `${name}.wgsl` === fileOnShow);
    const edited = KERNEL_NAMES.filter((name) => texts.get(name) !== textOf(SHADER_FILES, name));
    const wanted = [...new Set([...onShow, ...edited])].filter(
      (name) => !this.#findings.peek()[name],
    );
    this.waiting.value = wanted;
    for (const [at, kernel] of wanted.entries()) {
      const warnings = await inSlices(warningsIn(files, kernel), signal);
      if (!warnings) return;
      this.#findings.value = {
        ...this.#findings.peek(),
        [kernel]: { text: texts.get(kernel), warnings },
      };
      this.waiting.value = wanted.slice(at + 1);
    }
  }
}
