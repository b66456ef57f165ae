import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { BAKELITE, CHINA, matte, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  lathe,
  puck,
  tray,
  tube,
} from '../../../../render/modelling/shapes.ts';

const TWINE = matte([226, 198, 150]);
const TWINE_RADIUS = 0.25;
const WINDINGS = 26;
const CORK = matte([204, 158, 108]);

function twine(): BufferGeometry {
  const points = WINDINGS * 8;
  const path = Array.from({ length: points }, (_, index): Triple => {
    const angle = (index / 8) * 2 * Math.PI;
    // Each turn is tilted, and the tilt walks round the ball.
    const [x, y, z] = [Math.cos(angle) * 0.4, Math.cos(angle) * 0.92, Math.sin(angle)];
    const [cosine, sine] = [Math.cos(angle / WINDINGS), Math.sin(angle / WINDINGS)];
    const radius = TWINE_RADIUS + (0.02 * index) / points;
    return [radius * (x * cosine - z * sine), radius * y, radius * (x * sine + z * cosine)];
  });
  return assemble([
    part(ellipsoid([0.235, 0.21, 0.235], 12), matte([130, 102, 70])),
    part(tube(path, 0.016, 2 * points), TWINE),
  ]);
}

function cork(): BufferGeometry {
  const profile: Corner[] = [
    [0, 0],
    [0.095, 0, 0.02],
    [0.095, 0.4, 0.02],
    [0, 0.4],
  ];
  return assemble([
    part(lathe(profile, 14), CORK),
    part(puck(0.097, 0.03, 0.01, 14), matte([128, 48, 58]), [0, 0.02, 0]),
  ]);
}

function candle(colour: Rgb): BufferGeometry {
  return assemble([
    part(puck(0.028, 0.52, 0.015, 8), satin(colour)),
    ...[0.08, 0.2, 0.32, 0.44].map((y) => part(puck(0.03, 0.04, 0.004, 8), CHINA, [0, y, 0])),
    part(puck(0.007, 0.06, 0.003, 5), BAKELITE, [0, 0.52, 0]),
  ]);
}

function matchbox(): BufferGeometry {
  return assemble([
    part(tray([0.33, 0.13, 0.48], 0.015, 0.008), satin([206, 66, 52]), [0, 0.065, 0]),
    part(tray([0.25, 0.01, 0.38], 0.04, 0.004), satin([246, 232, 196]), [0, 0.13, 0]),
    part(ellipsoid([0.06, 0.004, 0.11], 10), satin([240, 156, 44]), [0, 0.136, 0]),
  ]);
}

/** What every kitchen drawer collects. It lies in the side compartment and stays put. */
export function oddsAndEnds(): BufferGeometry {
  const lying = (yaw: number): Triple => [Math.PI / 2, yaw, 0];
  return assemble([
    placed(twine(), [2.12, 0.22, -0.6], [0.4, 0.3, 0.2]),
    placed(cork(), [1.76, 0.095, -0.3], lying(0.25)),
    placed(matchbox(), [2.22, 0, 0.08], [0, -0.25, 0]),
    placed(candle([232, 110, 130]), [1.74, 0.03, 0.25], lying(0.3)),
    placed(candle([92, 150, 214]), [1.84, 0.03, 0.22], lying(0.5)),
    placed(candle([244, 196, 72]), [2.42, 0.03, 0.46], lying(-0.9)),
  ]);
}
