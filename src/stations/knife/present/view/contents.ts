import { type BufferGeometry, RingGeometry } from 'three/webgpu';

import { smooth } from '../../../../render/easing.ts';
import { ellipsoid } from '../../../../render/modelling/shapes.ts';
import { moulded } from '../../../../render/spread/moulded.ts';

/** The top of a jarful that a knife has been round. `stiffness` is how well it kept the mark, 0..1. */
export function swirl(radius: number, level: number, stiffness: number): BufferGeometry {
  return moulded(new RingGeometry(0, radius, 40, 14).rotateX(-Math.PI / 2), (point) => {
    const out = point.length() / radius;
    const spiral = Math.sin(out * 9 + Math.atan2(point.z, point.x) + Math.sin(point.x * 11));
    const stirred = spiral * smooth(out, 0, 0.3) * smooth(out, 1, 0.75) * stiffness;
    const meniscus = smooth(out, 0.75, 1.15);
    point.y = level + stirred * 0.026 + meniscus * 0.045;
  });
}

/** A full dip as it sits on a blade, about the middle of its base. */
export function dollop(): BufferGeometry {
  return moulded(ellipsoid([0.155, 0.085, 0.108], 26), (point) => {
    const folds = Math.sin(point.x * 30 + point.z * 26) + Math.sin(point.z * 52 - point.x * 9);
    point.y = Math.max(point.y * (1 + folds * 0.18 - point.x * 2), -0.012);
    point.z *= 1 + Math.sin(point.x * 34 - 1.2) * 0.1 - point.x * 1.6;
  });
}
