import {
  type Camera,
  LinearSRGBColorSpace,
  type Object3D,
  Renderer,
  type Scene,
} from 'three/webgpu';

import type { StageOptions } from './stage-types.ts';

/** `WebGPURenderer` would bring both backends, and a library of materials and lights that is not used. */
export async function createRenderer({ canvas, device }: StageOptions): Promise<Renderer> {
  const parameters = { canvas, antialias: true, alpha: false };
  const backend = device
    ? new (await import('./backends/webgpu.ts')).WebGPUBackend({ ...parameters, device })
    : new (await import('./backends/webgl.ts')).WebGLBackend(parameters);
  const renderer = new Renderer(backend, parameters);
  // Materials encode their own output (see `develop`), so three draws straight to the canvas
  // and needs neither a half-float frame buffer nor a pass to convert it.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  await renderer.init();
  return renderer;
}

/** Builds the pipeline of everything in the scene or a `part` of it, shown or not, so none is built mid-cook. */
export async function warmPipelines(
  renderer: Renderer,
  scene: Scene,
  camera: Camera,
  part: Object3D = scene,
): Promise<void> {
  const hidden: Object3D[] = [];
  const culled: Object3D[] = [];
  part.traverse((object) => {
    if (!object.visible) hidden.push(object);
    if (object.frustumCulled) culled.push(object);
    object.visible = true;
    object.frustumCulled = false;
  });
  try {
    await renderer.compileAsync(part, camera, scene);
  } finally {
    for (const object of hidden) object.visible = false;
    for (const object of culled) object.frustumCulled = true;
  }
}
