import type { FieldBackend } from '../../engine/fields/backend.ts';
import { CpuBackend } from '../../engine/fields/cpu/cpu-backend.ts';
import type { EndlessLoop } from '../../engine/fields/kernels/shader-source.ts';
import type { LiveShaders } from './live-shaders.ts';
import type { LoopWatch } from './loop-watch.ts';

const LOOK_INTERVAL_MS = 200;

/** A kernel that overruns in the cook has left its fields half done, so it goes, and the cook is made again. */
export function watchForEndlessLoops(
  backend: FieldBackend,
  onGpu: LoopWatch | undefined,
  shaders: LiveShaders,
  recook: () => Promise<void>,
): void {
  const mend = (error: EndlessLoop): void => void shaders.withdraw(error).then(recook);
  if (backend instanceof CpuBackend) {
    backend.onEndless = (error) => {
      // There is nothing to put in the place of one that the page loaded.
      if (!shaders.isEdited(error.kernel.name)) throw error;
      mend(error);
    };
  }
  if (!onGpu) return;
  onGpu.overrun.subscribe((error) => error && mend(error));
  // The game sees to a lost device.
  setInterval(() => void onGpu.look().catch(() => {}), LOOK_INTERVAL_MS);
}
