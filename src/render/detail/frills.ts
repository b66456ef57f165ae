import type { Camera, Object3D } from 'three/webgpu';

const FRILL_LAYER = 1;

/** Marks an effect as one that a slow machine can do without, since it tells the cook nothing. */
export function asFrill<Effect extends Object3D>(effect: Effect): Effect {
  effect.layers.set(FRILL_LAYER);
  return effect;
}

/** For an effect that is a frill elsewhere, but here is a cue. */
export function keepAlways(effect: Object3D): void {
  effect.layers.enableAll();
}

export function showFrills(camera: Camera, shown: boolean): void {
  if (shown) camera.layers.enable(FRILL_LAYER);
  else camera.layers.disable(FRILL_LAYER);
}
