import { mix, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { linearColour } from '../shading/colour.ts';

/** The light of something hot: none at 0, then dull red, orange, and yellow at 1. */
export function incandescence(heat: Node<'float'>): Node<'vec3'> {
  const red = mix(vec3(0), linearColour([196, 26, 8]), heat.smoothstep(0, 0.36));
  const orange = mix(red, linearColour([255, 112, 20]), heat.smoothstep(0.28, 0.72));
  return mix(orange, linearColour([255, 214, 110]), heat.smoothstep(0.68, 1.1));
}
