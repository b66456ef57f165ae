import { compileKernel } from '../../src/engine/fields/compiler/compile.ts';
import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import type { KernelName } from '../../src/engine/fields/ops.ts';
import type { Comparison } from '../../src/engine/fields/parity/compare.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { compareOnSlices, differenceIn } from '../parity/kernels.ts';
import type { Difference } from '../results/checks.ts';
import type { GpuClock } from '../results/measurements.ts';
import { fill, firstSurfaces, type Rig } from '../rig.ts';
import { elapsedTiming, repeating, sampleInTurns, type Sampling } from '../timing.ts';
import { copyShader, isPerTexel, stripRowsOf } from './copy-shader.ts';
import { loadKernel } from './loaded-kernel.ts';
import { clockFor, timingBy } from './timestamps.ts';
import { bytesOf, observeTraffic } from './traffic.ts';
import { denseSurface, timedOp } from './workload.ts';

/** Times are of one dispatch over all the slices. */
export interface KernelRow {
  readonly name: KernelName;
  readonly slices: number;
  /** Workgroups tile the grid, as against one workgroup to a job. */
  readonly perTexel: boolean;
  readonly bytesPerSlice: number;
  readonly words: number;
  readonly differing: number;
  readonly difference: Difference | undefined;
  /** Of the GPU's times and the copies'. */
  readonly clock: GpuClock;
  readonly gpuMs: number;
  /** With a thread to each texel. */
  readonly copyMs: number;
  /** In the kernel's own strips. The same as `copyMs` if it has none. */
  readonly stripCopyMs: number;
  readonly cpuMs: number;
  readonly spread: Readonly<Record<'gpu' | 'copy' | 'cpu', number>>;
}

/** All the sizes race together, so that they too can be compared with each other. */
export async function measureKernel(
  rig: Rig,
  name: KernelName,
  sizes: readonly number[],
  sampling: Sampling,
): Promise<KernelRow[]> {
  const spare = sizes.at(-1)!;
  const targets = firstSurfaces(spare);
  const comparisons: Comparison[] = [];
  for (const slices of sizes) comparisons.push(await compareOnSlices(rig, name, slices, spare));

  const traffic = await observeTraffic(name);
  const layout = rig.gpu.kernels.get(name)!;
  const copyJobs = targets.map((surface) => ({ surface, spare }));
  const kernel = await loadKernel(rig.gpu, layout, timedOp(name, targets, spare).jobs);
  const copies = await Promise.all(
    [...new Set([1, stripRowsOf(layout)])].map((stripRows) => {
      const files = { ...SHADER_FILES, 'bare-copy.wgsl': copyShader(traffic, layout, stripRows) };
      return loadKernel(rig.gpu, compileKernel(files, 'bare-copy'), copyJobs);
    }),
  );
  await fill([rig.gpu, rig.cpu], [...targets, spare], [denseSurface(1)]);
  const contenders = sizes.flatMap((slices) => {
    const op = timedOp(name, firstSurfaces(slices), spare);
    return [
      repeating(() => perform(rig.cpu, op)),
      ...[kernel, ...copies].map((loaded) => loaded.over(slices)),
    ];
  });
  const samples = await sampleInTurns(contenders, sampling);
  for (const loaded of [kernel, ...copies]) loaded.dispose();

  const bySize = sizes.map(() => samples.splice(0, contenders.length / sizes.length));
  // One clock for them all, or their ratios would mean nothing.
  const clock = clockFor(bySize.flatMap(([, ...onGpu]) => onGpu.flat()));

  return sizes.map((slices, index) => {
    const [onMirror, ...onGpu] = bySize[index]!;
    const cpu = elapsedTiming(onMirror!);
    const [gpu, bare, inStrips = bare] = onGpu.map((each) => timingBy(clock, each));
    return {
      name,
      slices,
      perTexel: isPerTexel(layout),
      bytesPerSlice: bytesOf(traffic),
      words: comparisons[index]!.words,
      differing: comparisons[index]!.differing,
      difference: differenceIn(comparisons[index]!),
      clock,
      gpuMs: gpu!.medianMs,
      copyMs: bare!.medianMs,
      stripCopyMs: inStrips!.medianMs,
      cpuMs: cpu.medianMs,
      spread: { gpu: gpu!.spread, copy: bare!.spread, cpu: cpu.spread },
    };
  });
}
