import { type BufferGeometry, RingGeometry, SphereGeometry, Vector3 } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { glazed, satin } from '../modelling/finishes.ts';
import { leafGeometry } from '../modelling/leaf.ts';
import { assemble, part, placed, type Triple } from '../modelling/parts.ts';
import { ellipsoid, tube } from '../modelling/shapes.ts';

const LEMON_PEEL = { ...satin([250, 206, 30]), roughness: 0.3 };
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

/** A frond of unit length along x, about its middle. */
export function dillGeometry(): BufferGeometry {
  const random = randomStream(1, 'dill');
  const thread = (
    from: Vector3,
    bearing: number,
    length: number,
    forks: number,
  ): BufferGeometry[] => {
    const at = (share: number): Vector3 =>
      new Vector3(Math.cos(bearing), 0.12, Math.sin(bearing))
        .multiplyScalar(length * share)
        .add(from);
    const green = satin([random.between(56, 96), random.between(122, 158), 48]);
    const stalk = part(tube([at(0).toArray(), at(1).toArray()], 0.005 + 0.002 * forks, 1), green);
    if (forks === 0) return [stalk];
    const branches = [0.25, 0.42, 0.58, 0.72, 0.85].flatMap((share, index) => {
      const turn = (index % 2 === 0 ? 1 : -1) * random.between(0.45, 0.8);
      return thread(at(share), bearing + turn, length * (0.62 - 0.4 * share), forks - 1);
    });
    return [stalk, ...branches];
  };
  return assemble(thread(new Vector3(-0.5, 0, 0), 0, 1, 2));
}

/** A wedge of unit length along x, rocked back on its peel on y = 0. */
export function lemonWedgeGeometry(): BufferGeometry {
  const half = 0.55;
  const rind = new SphereGeometry(1, 8, 20, -half, 2 * half).rotateZ(Math.PI / 2);
  const faces = [-1, 1].flatMap((side) => {
    const fan = (inner: number, outer: number, from: number, span: number): BufferGeometry =>
      new RingGeometry(inner, outer, 16, 1, Math.PI + from, span);
    const segments = [0, 1, 2, 3, 4].map((index) => {
      const segment = fan(0.07, 0.83, 0.05 + index * 0.618, 0.57).translate(0, 0, 0.006);
      return part(segment, glazed([250, 222 - 7 * (index % 2), 92]));
    });
    const layers = [
      part(fan(0, 0.94, 0, Math.PI), satin([252, 246, 212])),
      part(fan(0.94, 1, 0, Math.PI), LEMON_PEEL),
      ...segments,
    ];
    return placed(assemble(layers), [0, 0, 0], [-half, side < 0 ? Math.PI : 0, 0]);
  });
  const wedge = assemble([part(rind, LEMON_PEEL), ...faces]).scale(0.5, 0.36, 0.44);
  return placed(wedge, [0, 0.36, -0.02], [-0.2, 0, 0]);
}

/** The tip of a stem of basil, sized to lie on a tomato of unit radius. */
export function basilGeometry(): BufferGeometry {
  const leaves = [1.25, 1, 0.55].map((length, index) => {
    const leaf = leafGeometry().scale(length, length, length);
    return placed(leaf, [0.15, 0, -0.3], [0.1, index * 2.3 - 0.1, 0.4 + index * 0.1]);
  });
  return assemble(leaves);
}
