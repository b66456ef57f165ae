import { renderGroup, screenUV, uniform } from 'three/tsl';
import { type Node, Vector4 } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';

/** The share of its display value that the darkest corner keeps. */
const DARKEST = 0.42;

/** The centre, then the reciprocal of the reach, in shares of the canvas. */
const ellipse = new Vector4(0.5, 0.5, 0, 0);
const ellipseNode = uniform(ellipse).setGroup(renderGroup);
const offCentre = screenUV.sub(ellipseNode.xy).mul(ellipseNode.zw);
const falloff = offCentre.dot(offCentre);

/** What to multiply a display colour by. It is flat in the middle, where the food is. */
export const vignette: Node<'float'> = falloff
  .smoothstep(0, 1)
  .mul(DARKEST - 1)
  .add(1);

/** The picture is darkest from `reach` away from `centre`. Both are in shares of the canvas. */
export function aimVignette(centre: Point, reach: Point): void {
  ellipse.set(centre.x, centre.y, 1 / reach.x, 1 / reach.y);
}
