import type { BufferGeometry } from 'three/webgpu';

import { randomStream } from '../../math/random.ts';
import { lerp } from '../../math/scalar.ts';
import { satin } from '../modelling/finishes.ts';
import { assemble, part, type Triple } from '../modelling/parts.ts';
import { ellipsoid, tube } from '../modelling/shapes.ts';

const NEEDLES = 54;
/** Successive leaves on a stem are this far round it, in radians. */
const GOLDEN_ANGLE = 2.4;

/** A sprig of unit length along x, about its middle. */
export function rosemaryGeometry(): BufferGeometry {
  const random = randomStream(1, 'rosemary');
  const onStem = (share: number): Triple => [share - 0.5, 0, 0.3 * (share - 0.5) ** 2];
  const needles = Array.from({ length: NEEDLES }, (_, index) => {
    const share = lerp(0.14, 1, index / (NEEDLES - 1));
    const reach = lerp(0.105, 0.06, share ** 2) * random.between(0.85, 1.15);
    const needle = ellipsoid([reach, 0.011, 0.016], 8)
      .translate(reach, 0, 0)
      .rotateY(lerp(0.9, 0.4, share ** 3))
      .rotateX(index * GOLDEN_ANGLE)
      .scale(1, 0.6, 1);
    const youth = random.between(0, 0.6) + 0.4 * share;
    const green = satin([lerp(44, 104, youth), lerp(88, 146, youth), lerp(42, 62, youth)]);
    return part(needle, green, onStem(share));
  });
  const stem = tube([0, 0.5, 1].map(onStem), 0.011, 8);
  return assemble([part(stem, satin([112, 92, 52])), ...needles]);
}

/** Snipped chives on y = 0, in a ring of unit radius. */
export function chivesGeometry(count: number): BufferGeometry {
  const random = randomStream(1, 'chives');
  const snips = Array.from({ length: count }, (_, index) => {
    const length = random.between(0.025, 0.06);
    const ends: Triple[] = [
      [-length, 0, 0],
      [length, 0, 0],
    ];
    const [bearing, reach] = [index * GOLDEN_ANGLE, random.between(0.72, 1)];
    const at: Triple = [reach * Math.cos(bearing), 0.016, reach * Math.sin(bearing)];
    const green = satin([random.between(60, 104), random.between(132, 166), 44]);
    return part(tube(ends, 0.015, 1), green, at, [0, random.between(0, Math.PI), 0]);
  });
  return assemble(snips);
}
