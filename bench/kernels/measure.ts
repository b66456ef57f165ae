import { compileKernel } from '../../src/engine/fields/compiler/compile.ts';
import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import type { SurfaceWords } from '../../src/engine/fields/layout.ts';
import type { KernelName } from '../../src/engine/fields/ops.ts';
import { compareOp, type Comparison } from '../../src/engine/fields/parity/compare.ts';
import { inputsFor } from '../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../src/engine/fields/parity/parity.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { firstSurfaces, type Rig } from '../rig.ts';
import { race, repeating, type Sampling } from '../timing.ts';
import { copyShader, isPerTexel, stripRowsOf } from './copy-shader.ts';
import { loadKernel } from './loaded-kernel.ts';
import { bytesOf, observeTraffic } from './traffic.ts';
import { denseSurface, gappySurface, timedOp } from './workload.ts';

/** Times are of one dispatch over all the slices. */
export interface KernelRow {
  readonly name: KernelName;
  readonly slices: number;
  /** Workgroups tile the grid, as against one workgroup to a job. */
  readonly perTexel: boolean;
  readonly bytesPerSlice: number;
  readonly words: number;
  readonly differing: number;
  readonly gpuMs: number;
  /** With a thread to each texel. */
  readonly copyMs: number;
  /** In the kernel's own strips. The same as `copyMs` if it has none. */
  readonly stripCopyMs: number;
  readonly cpuMs: number;
  readonly spread: Readonly<Record<'gpu' | 'copy' | 'cpu', number>>;
}

/** Prime, so that no two neighbouring tiles start alike. */
const DISTINCT_SURFACES = 7;
/** Uploads are staged in memory until the GPU has taken them. */
const UPLOADS_IN_FLIGHT = 64;

async function fill(
  { gpu, cpu }: Rig,
  surfaces: readonly number[],
  pool: readonly SurfaceWords[],
): Promise<void> {
  for (const surface of surfaces) {
    gpu.write(surface, pool[surface % pool.length]!);
    cpu.write(surface, pool[surface % pool.length]!);
    if (surface % UPLOADS_IN_FLIGHT === 0) await gpu.finish();
  }
  await gpu.finish();
}

/** Each slice gets a job of its own, drawn from the kernel's whole range. */
async function compareAtSizes(
  rig: Rig,
  name: KernelName,
  sizes: readonly number[],
  spare: number,
): Promise<Comparison[]> {
  const pool = firstSurfaces(DISTINCT_SURFACES).map(gappySurface);
  const comparisons: Comparison[] = [];
  for (const slices of sizes) {
    const targets = firstSurfaces(slices);
    await fill(rig, [...targets, spare], pool);
    const op = parityOp(name, inputsFor(slices, 'random'), targets, spare);
    comparisons.push(await compareOp(rig, op, [...targets, spare]));
  }
  return comparisons;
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
  const comparisons = await compareAtSizes(rig, name, sizes, spare);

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
  await fill(rig, [...targets, spare], [denseSurface(1)]);
  const contenders = sizes.flatMap((slices) => {
    const op = timedOp(name, firstSurfaces(slices), spare);
    return [
      repeating(() => perform(rig.cpu, op)),
      ...[kernel, ...copies].map((loaded) => loaded.over(slices)),
    ];
  });
  const timings = await race(contenders, sampling);
  for (const loaded of [kernel, ...copies]) loaded.dispose();

  return sizes.map((slices, index) => {
    const [cpu, gpu, bare, inStrips = bare] = timings.splice(0, contenders.length / sizes.length);
    return {
      name,
      slices,
      perTexel: isPerTexel(layout),
      bytesPerSlice: bytesOf(traffic),
      words: comparisons[index]!.words,
      differing: comparisons[index]!.differing,
      gpuMs: gpu!.medianMs,
      copyMs: bare!.medianMs,
      stripCopyMs: inStrips!.medianMs,
      cpuMs: cpu!.medianMs,
      spread: { gpu: gpu!.spread, copy: bare!.spread, cpu: cpu!.spread },
    };
  });
}
