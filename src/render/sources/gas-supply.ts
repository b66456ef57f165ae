import { mix, renderGroup, uniform, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

/** How far a failing bottle has turned every gas flame from blue to yellow, 0..1. */
export const starvation = uniform(0).setGroup(renderGroup);

/**
 * A gas flame's light, which yellows from the tip down as its bottle fails. `body` is 1 within the
 * flame, and `along` runs from its jet to its tip.
 */
export function gasLight(
  blue: Node<'vec3'>,
  body: Node<'float'>,
  along: Node<'float'>,
): Node<'vec3'> {
  const sooty = mix(vec3(1, 0.9, 0.36), vec3(1, 0.5, 0.05), along).mul(body);
  return mix(blue, sooty, along.add(starvation.mul(1.6)).smoothstep(1, 1.5));
}
