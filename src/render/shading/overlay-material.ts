import { vec4 } from 'three/tsl';
import {
  CustomBlending,
  type Node,
  NodeMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
} from 'three/webgpu';

/**
 * Glass, glow, smoke and shadow. It hides `coverage` of what is behind it and then adds `added`, a
 * display colour, so one blend mode serves things that darken and things that shine.
 */
export function createOverlayMaterial(added: Node<'vec3'>, coverage: Node<'float'>): NodeMaterial {
  const material = new NodeMaterial();
  material.fragmentNode = vec4(added, coverage);
  material.transparent = true;
  material.depthWrite = false;
  material.blending = CustomBlending;
  material.blendSrc = OneFactor;
  material.blendDst = OneMinusSrcAlphaFactor;
  return material;
}
