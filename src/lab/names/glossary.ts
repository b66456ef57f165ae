// Finds what the name at a place in a shader file stands for, even in a draft that does not compile.
import { SHADER_FILES } from '../../engine/fields/kernels/shader-files.ts';
import {
  expandShader,
  ShaderError,
  type ShaderFiles,
  type SourceLine,
} from '../../engine/fields/kernels/shader-source.ts';
import { KERNEL_NAMES } from '../../engine/fields/ops.ts';
import { type Explanation, KernelNames, type Occurrence } from './kernel-names.ts';

/** A name in an editor. Its column is counted from 0. */
export interface Spot extends SourceLine {
  readonly name: string;
  readonly column: number;
  /** The whole of its line. */
  readonly text: string;
}

function isMember({ of }: Occurrence): boolean {
  return !('entity' in of);
}

/** Undefined for a name that is WGSL's own, or that the kernel does not have. */
export function explainIn(names: KernelNames, spot: Spot): Explanation | undefined {
  const lines = names.textOf(spot.file).split('\n');
  const all = names.occurrencesOf(spot.name);
  const inFile = all.filter(({ file }) => file === spot.file);
  const followsPeriod = spot.text.slice(0, spot.column).trimEnd().endsWith('.');
  const distance = ({ line }: Occurrence): number => Math.abs(line - spot.line);
  const byDistance = inFile.toSorted((one, other) => distance(one) - distance(other));
  // The line may have moved since this text was checked, or be new.
  const onLine = byDistance.filter(({ line }) => lines[line - 1] === spot.text);
  const isNewLine = !lines.includes(spot.text);
  const found =
    onLine.find(({ column, line }) => column === spot.column && line === onLine[0]!.line) ??
    onLine.find(({ column }) => column === undefined && !followsPeriod) ??
    [...(isNewLine ? byDistance : []), ...all].find((each) =>
      followsPeriod
        ? isNewLine && isMember(each)
        : 'entity' in each.of && (!each.of.isLocal || (isNewLine && each.file === spot.file)),
    );
  return found && names.explain(found.of);
}

export class Glossary {
  /** By kernel: the last of its texts that could be checked. */
  readonly #checked = new Map<string, KernelNames>();

  /**
   * `versions` are tried in order: the drafts, say, and then what has been applied. An include is
   * read as part of the first kernel that has it.
   */
  explain(spot: Spot, versions: readonly ShaderFiles[]): Explanation | undefined {
    for (const files of [...versions, SHADER_FILES]) {
      const names = this.#namesWith(spot.file, files);
      if (names) return explainIn(names, spot);
    }
    return undefined;
  }

  #namesWith(file: string, files: ShaderFiles): KernelNames | undefined {
    try {
      for (const kernel of KERNEL_NAMES) {
        const source = expandShader(files, kernel);
        if (!source.files.some((each) => each.file === file)) continue;
        if (this.#checked.get(kernel)?.source.code !== source.code) {
          this.#checked.set(kernel, new KernelNames(source));
        }
        return this.#checked.get(kernel);
      }
    } catch (error) {
      if (!(error instanceof ShaderError)) throw error;
    }
    return undefined;
  }
}
