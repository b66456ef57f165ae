// From a write to the invocation that made it, ready to be stepped.
import { Dispatch, type Work } from '../../engine/fields/compiler/interpret/dispatch.ts';
import { programOf } from '../../engine/fields/compiler/interpret/program.ts';
import { RaceWatcher } from '../../engine/fields/compiler/interpret/races.ts';
import { record, type Touch } from '../../engine/fields/compiler/interpret/recording.ts';
import type { InvocationId, Watcher } from '../../engine/fields/compiler/interpret/thread.ts';
import { SHADER_FILES } from '../../engine/fields/kernels/shader-files.ts';
import { expandShader } from '../../engine/fields/kernels/shader-source.ts';
import { type Op, writtenBy } from '../../engine/fields/ops.ts';
import { type Warning, warningsOf } from '../races/warnings.ts';
import { addressesOf, type Moment, type TexelHistory, type Write } from './history.ts';
import { Stepper } from './stepper.ts';

export interface Visit {
  /** Undefined if no invocation wrote the texel, or even read it. */
  readonly stepper: Stepper | undefined;
  /** That invocation's stores to the texel. */
  readonly stores: readonly (Touch & { readonly layer: number })[];
  /** Whether the interpreter left the texel as the mirror did. Only a race should part them. */
  readonly equalsMirror: boolean;
  /** Of the jobs that were really sent. */
  readonly warnings: readonly Warning[];
}

/** Those that were sent to the surface. With none, some other job has strayed onto it. */
function jobsFor(op: Op, surface: number): number[] {
  const all = [...op.jobs.keys()];
  const sent = all.filter((at) =>
    writtenBy({ ...op, jobs: [op.jobs[at]] } as Op).includes(surface),
  );
  return sent.length > 0 ? sent : all;
}

export function* visit(
  { texel, kernels }: Pick<TexelHistory, 'texel' | 'kernels'>,
  write: Write,
  { op, image }: Moment,
): Work<Visit> {
  // Only the kernels that the page loaded lack a trace.
  const edited = kernels.find(({ name }) => name === op.kernel)?.trace?.source;
  const program = programOf(edited ?? expandShader(SHADER_FILES, op.kernel));
  const dispatch = new Dispatch(program, op.jobs, image);
  const addresses = addressesOf(texel);
  const [memory, races] = [dispatch.newMemory(), new RaceWatcher(program)];
  const found: { changer?: InvocationId; writer?: InvocationId; reader?: InvocationId } = {};
  const watcher: Watcher = {
    onPhase: (thread) => races.onPhase(thread),
    onAccess(thread, instruction, address, word) {
      races.onAccess(thread, instruction, address);
      const layer = addresses.indexOf(address);
      if (layer < 0) return;
      if (instruction.kind === 'load') found.reader ??= thread.id;
      else found[word === write.before[layer] ? 'writer' : 'changer'] = thread.id;
    },
  };
  for (const job of jobsFor(op, texel.surface)) yield* dispatch.runJob(job, memory, watcher);
  const checks = {
    equalsMirror: addresses.every((address, layer) => memory.load(address) === write.after[layer]),
    warnings: warningsOf(races.conflicts, op.kernel, program.source),
  };
  const id = found.changer ?? found.writer ?? found.reader;
  if (!id) return { ...checks, stepper: undefined, stores: [] };

  const stepper = new Stepper(program, yield* record(dispatch, id));
  const touches = stepper.recording.touches
    .map((touch) => ({ ...touch, layer: addresses.indexOf(touch.address) }))
    .filter(({ layer }) => layer >= 0);
  const stores = touches.filter(({ isStore }) => isStore);
  // An invocation may have a whole strip of texels, so it opens at this one's turn.
  stepper.goTo(stepper.statementBefore((stores[0] ?? touches[0])?.step ?? 0, 0));
  return { ...checks, stepper, stores };
}
