import { computed } from '@preact/signals';

import { coalesced } from '../../ui/turns.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import {
  type MarkedConstant,
  type Marks,
  marksIn,
  withValue,
  writtenValue,
} from './marked-constants.ts';
import type { ShaderEdits } from './shader-edits.ts';

/** The shaders' sliders. Moving one is an edit like any other, so it is kept, shared and written with them. */
export class LiveConstants {
  readonly marks = computed((): Marks => {
    const files = this.#shaders.files.value;
    const marks = Object.keys(files).map((file) => marksIn(files, file));
    return {
      constants: marks.flatMap(({ constants }) => constants),
      faults: marks.flatMap(({ faults }) => faults),
    };
  });
  readonly #asSaved = computed(() => {
    const files = this.#edits.saved.value;
    return Object.keys(files).flatMap((file) => marksIn(files, file).constants);
  });
  readonly #shaders: LiveShaders;
  readonly #edits: ShaderEdits;
  readonly #recook: () => Promise<void>;

  constructor(shaders: LiveShaders, edits: ShaderEdits, recook: () => Promise<void>) {
    this.#shaders = shaders;
    this.#edits = edits;
    this.#recook = coalesced(recook);
  }

  /** Undefined for one that its file does not have yet. */
  savedValueOf({ file, name }: MarkedConstant): number | undefined {
    return this.#asSaved.value.find((each) => each.file === file && each.name === name)?.value;
  }

  /** The cook is made again, or a kernel that has already run would show nothing. */
  async set(constant: MarkedConstant, value: number): Promise<void> {
    const { file, name } = constant;
    // A third is no whole number of steps, and going back to it must give a third.
    const wgsl =
      value === this.savedValueOf(constant)
        ? writtenValue(this.#edits.saved.value[file]!, name)!
        : constant.wgslFor(value);
    await this.#edits.change(file, (text) => withValue(text, name, wgsl));
    await this.#recook();
  }
}
