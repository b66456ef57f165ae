// Chooses between WebGPU for everything and the mirror with WebGL2, and can say why.
import { ifGiven, inTime } from '../browser/optional.ts';
import type { BackendKind, FieldBackend } from '../engine/fields/backend.ts';
import { CpuBackend } from '../engine/fields/cpu/cpu-backend.ts';
import {
  DEVICE_WAIT_MS,
  type Gpu,
  isSoftwareRenderer,
  openGpu,
} from '../engine/fields/gpu/adapter.ts';
import { KITCHEN_SURFACES } from '../sim/surfaces.ts';
import { asSentence, messageOf } from '../formats/text/input-error.ts';
import type { Engine } from '../ui/model.ts';

/** For compiling and checking every kernel, which takes a software adapter some seconds. */
const KERNELS_WAIT_MS = 30_000;

export interface Graphics {
  readonly backend: FieldBackend;
  /** Null when the picture is WebGL2's. */
  readonly device: GPUDevice | null;
  readonly software: boolean;
  readonly engine: Engine;
  /** Makes the backend fit to run the kernels that have been downloaded since it was made. */
  addKernels(): Promise<void>;
}

/** A GPU that was good for the first kernels, and is not for the rest. */
export class UnfitGpu extends Error {}

function webGlRenderer(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl)
    throw new Error(
      'This browser gives neither WebGPU nor WebGL2, and the kitchen needs one of them.',
    );
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  const name = String(gl.getParameter(unmasked ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

function onMirror(why: string): Graphics {
  const software = isSoftwareRenderer(webGlRenderer());
  return {
    backend: new CpuBackend(KITCHEN_SURFACES),
    device: null,
    software,
    engine: { simulation: 'CPU mirror', picture: software ? 'WebGL2, in software' : 'WebGL2', why },
    async addKernels() {},
  };
}

async function onGpu({ device, adapter }: Gpu, forLab: boolean, why: string): Promise<Graphics> {
  const { addCheckedKernels, checkedGpuBackend, GpuBackend } =
    await import('../engine/fields/parity/checked-gpu.ts');
  // The lab is there to look into a driver that computes wrongly, so it takes one.
  const starting = forLab
    ? GpuBackend.create(device, KITCHEN_SURFACES)
    : checkedGpuBackend(device, KITCHEN_SURFACES);
  const backend = await inTime(KERNELS_WAIT_MS, starting);
  return {
    backend,
    device,
    software: adapter.software,
    engine: {
      simulation: `WebGPU compute on ${adapter.name}${adapter.software ? ' (software)' : ''}`,
      picture: 'WebGPU, on the same device',
      why,
    },
    addKernels: () =>
      inTime(KERNELS_WAIT_MS, addCheckedKernels(backend)).catch((error: unknown) => {
        throw new UnfitGpu(asSentence(`WebGPU cannot cook this: ${messageOf(error)}`));
      }),
  };
}

export async function chooseGraphics(
  asked: BackendKind | undefined,
  forLab: boolean,
  afterLosses: boolean,
): Promise<Graphics> {
  if (asked === 'cpu') return onMirror('You asked for the CPU mirror.');
  if (!ifGiven(() => navigator.gpu))
    return onMirror('This browser has no WebGPU. The mirror cooks the same toast, to the bit.');
  if (afterLosses) return onMirror('The GPU kept stopping. A reload tries it again.');
  const opening = openGpu(navigator.gpu, forLab ? ['timestamp-query'] : []);
  let why = 'This browser offers no WebGPU adapter. The mirror cooks the same toast, to the bit.';
  try {
    const gpu = await inTime(DEVICE_WAIT_MS, opening);
    if (gpu && asked === 'gpu') return await onGpu(gpu, forLab, 'You asked for WebGPU.');
    if (gpu && !gpu.adapter.software)
      return await onGpu(gpu, forLab, 'There is a hardware WebGPU adapter.');
    if (gpu) why = 'The only WebGPU adapter here is software, which is slower than the mirror.';
  } catch (error) {
    why = asSentence(`WebGPU would not start: ${messageOf(error)}`);
  }
  // The device is not wanted, even if it is still to come.
  opening.then((gpu) => gpu?.device.destroy()).catch(() => {});
  return onMirror(why);
}
