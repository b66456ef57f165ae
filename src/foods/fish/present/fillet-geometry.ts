import { type BufferGeometry, Float32BufferAttribute } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { smooth } from '../../../render/easing.ts';
import type { Triple } from '../../../render/modelling/parts.ts';
import { lengthOf, loftGeometry, type Span, spanAt, type Spot } from '../../../render/food/loft.ts';

// Lengths are in grid widths. The head end is toward x = 0, and the flesh is on top.

export const FILLET_HEIGHT = 0.115;
const BITE_RADIUS = 0.105;
/** Where along the fillet each bite is taken, and from which edge. Later ones deepen these. */
const BITE_PLACES = [
  { x: 0.4, edge: 0 },
  { x: 0.22, edge: 1 },
  { x: 0.57, edge: 1 },
  { x: 0.17, edge: 0 },
  { x: 0.68, edge: 0 },
  { x: 0.4, edge: 1 },
] as const;
/** Bites from both edges always leave this much between them. */
const LEAST_WIDTH = 0.03;

/** How far the bites from one edge reach into the fillet at an x. */
function eaten(bites: number, edge: number, x: number): number {
  const reaches = BITE_PLACES.map((place, index) => {
    const visits = Math.ceil((bites - index) / BITE_PLACES.length);
    const offset = Math.abs(x - place.x) / BITE_RADIUS;
    if (place.edge !== edge || visits <= 0 || offset >= 1) return 0;
    const torn = 1 + 0.09 * Math.abs(Math.sin(x * 75));
    return 1.3 * BITE_RADIUS * Math.sqrt(visits * (1 - offset ** 1.7)) * torn;
  });
  return Math.max(...reaches);
}

function bitten(bites: number, x: number, [near, far]: Span): Span {
  const most = Math.max(far - near - LEAST_WIDTH, 0) / 2;
  return [near + Math.min(eaten(bites, 0, x), most), far - Math.min(eaten(bites, 1, x), most)];
}

/** A fillet about its middle. `wound` is 1 on the flesh that its `bites` have laid open. */
export function filletGeometry(outline: Outline, bites: number): BufferGeometry {
  const [head, tail] = lengthOf(outline);
  const shape = ({ x, y, across, side }: Spot): Triple => {
    const ends = Math.sqrt(
      smooth(x, head - 0.002, head + 0.06) * smooth(x, tail + 0.002, tail - 0.04),
    );
    const taper = lerp(1, 0.36, smooth(x, 0.35, 1)) * ends;
    const dome = Math.max(1 - Math.abs(across) ** 2.6, 0) ** 0.55 * (1 + 0.16 * across);
    const spine = side > 0 ? 0.3 * Math.exp(-((across / 0.1) ** 2)) : 0;
    const height = side * taper * (dome - spine) * (1 + 0.04 * Math.sin(x * 19 + across * 3));
    return [x - 0.5, (height * FILLET_HEIGHT) / 2, 0.5 - y];
  };
  const trim = (x: number, span: Span): Span => bitten(bites, x, span);
  const geometry = loftGeometry({ outline, sections: 120, columns: 24, trim }, shape);

  const spots = geometry.getAttribute('spot');
  const wounds = Array.from({ length: spots.count }, (_, index) => {
    const [x, y] = [spots.getX(index), spots.getY(index)];
    const beside = [-0.014, 0, 0.014].map((step) => {
      const [near, far] = spanAt(outline, x);
      const [from, to] = trim(x + step, [near, far]);
      return Math.min(from > near ? y - from : 1, to < far ? to - y : 1);
    });
    return smooth(Math.min(...beside), 0.04, 0);
  });
  return geometry.setAttribute('wound', new Float32BufferAttribute(wounds, 1));
}
