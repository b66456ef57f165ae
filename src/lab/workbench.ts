// The lab's working parts, and what each does when another changes.
import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';

import { GpuBackend } from '../engine/fields/gpu/gpu-backend.ts';
import { displayOp } from '../sim/surfaces.ts';
import { surfacesOf } from '../sim/surfaces.ts';
import type { LabHost } from './host.ts';
import { LiveShaders, type Swap } from './kernels/live-shaders.ts';
import { ParityBoard } from './kernels/parity-board.ts';
import { type KernelSet, Scratch } from './kernels/scratch.ts';
import type { Problem } from './problem.ts';
import { Saves } from './reload/saves.ts';
import { Playback } from './time/playback.ts';
import { Timeline } from './time/timeline.ts';
import { LiveTuning } from './tuning/live-tuning.ts';

export interface Workbench {
  readonly host: LabHost;
  /** The game's backend, unless that is the mirror. */
  readonly gpu: GpuBackend | undefined;
  readonly shaders: LiveShaders;
  readonly tuning: LiveTuning;
  readonly parity: ParityBoard;
  readonly scratch: Scratch;
  readonly timeline: Timeline;
  readonly playback: Playback;
  readonly problems: ReadonlySignal<readonly Problem[]>;
  /** As they are at the call. Later swaps do not change what it gives. */
  readonly kernelsInUse: () => KernelSet;
}

export function createWorkbench(host: LabHost): Workbench {
  const { backend, session } = host;
  const gpu = backend instanceof GpuBackend ? backend : undefined;
  const shaders = new LiveShaders(backend, (kernel): boolean => timeline.isRunning(kernel));
  const tuning = new LiveTuning();
  const kernelsInUse = (): KernelSet => ({
    kernels: [...backend.kernels.values()],
    altered: shaders.altered ? ['shaders'] : [],
  });
  const scratch = new Scratch(gpu?.device);
  const parity = new ParityBoard(scratch, kernelsInUse);
  const timeline = new Timeline(host, () => kernelsInUse().altered);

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
    shader: ({ file, text, savedAtMs }) => void shaders.put(file, text, savedAtMs),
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
    ...(saves.problem.value ? [saves.problem.value] : []),
  ]);
  void shaders.warmUp();
  const playback = new Playback(session);
  return {
    host,
    gpu,
    shaders,
    tuning,
    parity,
    scratch,
    timeline,
    playback,
    problems,
    kernelsInUse,
  };
}
