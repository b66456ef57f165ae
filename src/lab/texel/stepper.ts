// Moves through a recorded invocation as a debugger does, in either direction.
import { batch, computed, signal } from '@preact/signals';

import type { Program } from '../../engine/fields/compiler/interpret/program.ts';
import type { Recording } from '../../engine/fields/compiler/interpret/recording.ts';
import { type Placed, type Site, stackOf } from '../../engine/fields/compiler/lower/sites.ts';
import type { SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import { Comments } from '../names/comments.ts';
import { type Frame, Inference } from '../names/inference.ts';
import { heldType, type Scales } from '../names/scales.ts';
import { type ShownValue, shownValue } from '../names/shown-value.ts';

function depthOf({ caller }: Site): number {
  return caller ? 1 + depthOf(caller.site) : 0;
}

export class Stepper {
  readonly program: Program;
  readonly recording: Recording;
  /** The one that is about to run. */
  readonly step = signal(0);
  /** Which function of the call stack is looked at, counted from the innermost. */
  readonly level = signal(0);
  /** Innermost first. */
  readonly stack = computed(() => stackOf(this.recording.steps[this.step.value]!));
  /** What a call has just given, then the newest name first, then the workgroup's. */
  readonly variables = computed(() => this.#variablesAt(this.stack.value[this.level.value]!));
  readonly #inference: Inference;
  readonly #inspect = computed(() => this.recording.at(this.step.value));

  constructor(program: Program, recording: Recording) {
    this.program = program;
    this.recording = recording;
    this.#inference = new Inference(program.checked, new Comments(program.source));
  }

  get lastStep(): number {
    return this.recording.steps.length - 1;
  }

  functionAt({ caller }: Site): string {
    return (caller?.call.callee ?? this.program.checked.main).name;
  }

  goTo(step: number): void {
    batch(() => {
      this.step.value = Math.min(step, this.lastStep);
      this.level.value = 0;
    });
  }

  stepIn(): void {
    this.goTo(this.step.value + 1);
  }

  stepOver(): void {
    const depth = this.#depth;
    this.#goOn((site) => depthOf(site) < depth || (depthOf(site) === depth && !site.returned));
  }

  stepOut(): void {
    const depth = this.#depth;
    this.#goOn((site) => depthOf(site) < depth);
  }

  /** To the start of this statement, or of the one before it, or of the one that called it. */
  stepBack(): void {
    this.goTo(this.statementBefore(this.step.value - 1, this.#depth));
  }

  /** To its next turn, or else its last. False if the invocation never stops there. */
  runToLine({ file, line }: SourceLine): boolean {
    const { steps } = this.recording;
    const isThere = ({ origin, returned }: Site): boolean =>
      origin.file === file && origin.line === line && !returned;
    const next = steps.findIndex((site, step) => step > this.step.value && isThere(site));
    const step = next < 0 ? steps.findLastIndex(isThere) : next;
    if (step >= 0) this.goTo(step);
    return step >= 0;
  }

  /** The last step up to this one that starts a statement, no more than so many calls deep. */
  statementBefore(last: number, depth: number): number {
    const found = this.recording.steps.findLastIndex(
      (site, step) => step <= last && !site.returned && depthOf(site) <= depth,
    );
    return Math.max(found, 0);
  }

  get #depth(): number {
    return this.stack.value.length - 1 - this.level.value;
  }

  #goOn(isWanted: (site: Site) => boolean): void {
    const { steps } = this.recording;
    const next = steps.findIndex((site, step) => step > this.step.value && isWanted(site));
    this.goTo(next < 0 ? this.lastStep : next);
  }

  /** Undefined in a kernel too large for its formats to be worked out. */
  #frameOf({ caller }: Site): Frame | undefined {
    return caller ? this.#frameOf(caller.site)?.calls.get(caller.call) : this.#inference.main;
  }

  #variablesAt(site: Site): ShownValue[] {
    const { names, calls } = this.#frameOf(site) ?? {};
    const show = (
      { declaration: { name, type }, place }: Placed,
      scales: Scales = [],
    ): ShownValue =>
      shownValue(name, type, this.#inspect.value(place, heldType(type).words), scales);
    const inScope = [...site.locals.toReversed(), ...this.program.lowered.shared];
    const unshadowed = inScope.filter(
      (each) =>
        each === inScope.find(({ declaration }) => declaration.name === each.declaration.name),
    );
    const shown = unshadowed.map((each) =>
      show(each, names?.get(each.declaration) ?? this.#inference.globals.get(each.declaration)),
    );
    if (!site.returned?.call.type.words || this.level.value > 0) return shown;
    const { call, place } = site.returned;
    const declaration = { name: `${call.callee.name}()`, type: call.type };
    return [show({ declaration, place }, calls?.get(call)?.returned), ...shown];
  }
}
