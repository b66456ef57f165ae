// Chooses between WebGPU for everything and the mirror with WebGL2, and can say why.
import type { BackendKind, FieldBackend } from '../fields/backend.ts';
import { CpuBackend } from '../fields/cpu/cpu-backend.ts';
import { type Gpu, isSoftwareRenderer, openGpu } from '../fields/gpu/adapter.ts';
import { KITCHEN_SURFACES } from '../game/cook.ts';
import type { Engine } from '../ui/model.ts';

export interface Graphics {
  readonly backend: FieldBackend;
  /** Null when the picture is WebGL2's. */
  readonly device: GPUDevice | null;
  readonly software: boolean;
  readonly engine: Engine;
}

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
  };
}

async function onGpu({ device, adapter }: Gpu, forLab: boolean, why: string): Promise<Graphics> {
  const { gpuBackendOn } = await import('./checked-gpu.ts');
  return {
    backend: await gpuBackendOn(device, !forLab),
    device,
    software: adapter.software,
    engine: {
      simulation: `WebGPU compute on ${adapter.name}${adapter.software ? ' (software)' : ''}`,
      picture: 'WebGPU, on the same device',
      why,
    },
  };
}

export async function chooseGraphics(
  asked: BackendKind | undefined,
  forLab: boolean,
  afterLosses: boolean,
): Promise<Graphics> {
  if (asked === 'cpu')
    return onMirror(afterLosses ? 'The GPU kept stopping.' : 'You asked for the CPU mirror.');
  if (!navigator.gpu)
    return onMirror('This browser has no WebGPU. The mirror cooks the same toast, to the bit.');
  try {
    const gpu = await openGpu(navigator.gpu, forLab ? ['timestamp-query'] : []);
    if (!gpu)
      return onMirror(
        'This browser offers no WebGPU adapter. The mirror cooks the same toast, to the bit.',
      );
    if (asked === 'gpu') return await onGpu(gpu, forLab, 'You asked for WebGPU.');
    if (!gpu.adapter.software)
      return await onGpu(gpu, forLab, 'There is a hardware WebGPU adapter.');
    gpu.device.destroy();
    return onMirror('The only WebGPU adapter here is software, which is slower than the mirror.');
  } catch (error) {
    return onMirror(`WebGPU would not start: ${(error as Error).message}`);
  }
}
