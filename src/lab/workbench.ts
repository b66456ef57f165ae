// The lab's working parts, and what each does when another changes.
import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';

import { GpuBackend } from '../engine/fields/gpu/gpu-backend.ts';
import { labWorkOf } from '../formats/lab-work.ts';
import { displayOp, surfacesOf } from '../sim/surfaces.ts';
import { LiveConstants } from './edits/live-constants.ts';
import { ShaderEdits } from './edits/shader-edits.ts';
import type { LabHost } from './host.ts';
import { Asides } from './keeping/asides.ts';
import { Keeper } from './keeping/keeper.ts';
import { Offers } from './keeping/offers.ts';
import { Work } from './keeping/work.ts';
import { watchForEndlessLoops } from './kernels/endless-loops.ts';
import { LiveShaders, type Swap } from './kernels/live-shaders.ts';
import { ParityBoard } from './kernels/parity-board.ts';
import { type KernelSet, Scratch } from './kernels/scratch.ts';
import { type Problem, problemOf } from './problem.ts';
import { Saves } from './reload/saves.ts';
import { Playback } from './time/playback.ts';
import { Timeline } from './time/timeline.ts';
import { LiveTuning } from './tuning/live-tuning.ts';

export interface Workbench {
  readonly host: LabHost;
  /** The game's backend, unless that is the mirror. */
  readonly gpu: GpuBackend | undefined;
  readonly shaders: LiveShaders;
  readonly edits: ShaderEdits;
  readonly constants: LiveConstants;
  readonly tuning: LiveTuning;
  readonly parity: ParityBoard;
  readonly scratch: Scratch;
  readonly timeline: Timeline;
  readonly playback: Playback;
  readonly work: Work;
  readonly asides: Asides;
  readonly offers: Offers;
  readonly keeper: Keeper;
  readonly saves: Saves;
  readonly problems: ReadonlySignal<readonly Problem[]>;
  /** As they are at the call. Later swaps do not change what it gives. */
  readonly kernelsInUse: () => KernelSet;
}

export function createWorkbench(host: LabHost): Workbench {
  const { backend, session } = host;
  const gpu = backend instanceof GpuBackend ? backend : undefined;
  const scratch = new Scratch(gpu?.device);
  const shaders = new LiveShaders(backend, scratch, (kernel): boolean =>
    timeline.isRunning(kernel),
  );
  const asides = new Asides();
  const edits = new ShaderEdits(shaders, (clashing) =>
    asides.add(labWorkOf({ shaders: clashing }), 'save'),
  );
  const tuning = new LiveTuning((overtaken) =>
    asides.add(labWorkOf({ tuning: overtaken }), 'save'),
  );
  const kernelsInUse = (): KernelSet => ({
    kernels: [...backend.kernels.values()],
    altered: shaders.altered ? ['shaders'] : [],
  });
  const parity = new ParityBoard(scratch, kernelsInUse);
  const differ = computed(() => parity.unequal.length > 0);
  const timeline = new Timeline(host, {
    alterations: () => kernelsInUse().altered,
    differ: () => differ.peek(),
    withdraw: (error) => shaders.withdraw(error),
  });
  const recook = (): Promise<void> => timeline.seek(timeline.tick);
  const constants = new LiveConstants(shaders, edits, recook);
  watchForEndlessLoops(backend, scratch.loops, shaders, recook);
  // The mirror may have cooked some of what is on show, and that must be the GPU's own.
  differ.subscribe((differs) => differs && timeline.cook.peek() && void recook());

  function afterSwap({ waves, isComplete }: Swap): void {
    timeline.noteSwap();
    if (!isComplete) return;
    const kernels = waves.flatMap((wave) => wave.kernels);
    parity.check(kernels);
    const cook = timeline.cook.value;
    // A frame runs the display pass only on surfaces that a tick has changed.
    if (!cook || !kernels.includes('display')) return;
    backend.run(displayOp(cook.kitchen, surfacesOf(cook.kitchen)));
    session.redraw();
  }

  const saves = new Saves({
    shader: ({ file, text, savedAtMs }) => void edits.noteSave(file, text, savedAtMs),
    tuning: (defaults) => tuning.replaceDefaults(defaults),
    looks: host.looks,
  });
  effect(() => {
    const swap = shaders.lastSwap.value;
    if (swap) untracked(() => afterSwap(swap));
  });
  effect(() => {
    session.tuning = tuning.current.value;
    untracked(() => void timeline.retune(session.tuning));
  });

  const problems = computed(() => [
    ...shaders.problems.value,
    ...constants.marks.value.faults.map((fault) => problemOf(fault, '')),
    ...(saves.problem.value ? [saves.problem.value] : []),
  ]);
  void shaders.warmUp();
  const playback = new Playback(session);
  const work = new Work({ begin: host.begin, shaders, edits, tuning, timeline, playback });
  const keeper = new Keeper(work, asides);
  const offers = new Offers(work, asides, timeline);
  return {
    host,
    gpu,
    shaders,
    edits,
    constants,
    tuning,
    parity,
    scratch,
    timeline,
    playback,
    work,
    asides,
    offers,
    keeper,
    saves,
    problems,
    kernelsInUse,
  };
}
