import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { BUNDLE, inBasket, inCrate, type Seat } from '../../../render/larder/holders.ts';
import { ball, speck, speckled, spindle, turned } from '../../../render/larder/morsels.ts';
import type { ShelfProp, ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { blend } from '../../../render/modelling/blend.ts';
import { assemble, placed } from '../../../render/modelling/parts.ts';
import { warped } from '../../../render/modelling/vertices.ts';

const STALK: Rgb = [74, 132, 48];
const CRATE_PAINT: Rgb = [62, 116, 76];

/** Of a point on a turned shape: whether it is on every other one of so many ribs. */
function isOnRib({ x, z }: { x: number; z: number }, ribs: number): boolean {
  return Math.cos(Math.atan2(z, x) * ribs) > 0;
}

function sprig(length: number, radius: number, colour = STALK): BufferGeometry {
  return spindle(length, [0.6 * radius, radius, 0.2 * radius], 0.7, speckled(colour)).translate(
    length / 2,
    -radius,
    0,
  );
}

function potato(): ShelfProp {
  const tuber = ball([0.22, 0.15, 0.16], 0.95, speckled([208, 168, 108], [138, 96, 56]));
  return inBasket(warped(tuber, (point) => (point.y += 0.018 * Math.sin(point.x * 16))));
}

function onion(): ShelfProp {
  const bulb = [
    [0, 0],
    [0.11, 0.02],
    [0.175, 0.1],
    [0.18, 0.18],
    [0.13, 0.27],
    [0.04, 0.33],
    [0.018, 0.38],
    [0.024, 0.43],
  ] as const;
  const skin = (point: { x: number; z: number }, up: number): Rgb =>
    blend(isOnRib(point, 8) ? [224, 146, 58] : [180, 96, 36], [232, 204, 150], up ** 6);
  return inBasket(turned(bulb, 0.35, skin, 16));
}

function tomato(): ShelfProp {
  const fruit = ball([0.19, 0.16, 0.19], 0.15, speckled([222, 40, 26]));
  const calyx = [0, 1, 2, 3, 4].map((leaf) =>
    placed(sprig(0.11, 0.016), [0, 0.335, 0], [0, leaf * 1.26, -0.25]),
  );
  return inCrate(assemble([fruit, ...calyx]), CRATE_PAINT);
}

function mushroom(): ShelfProp {
  const profile = [
    [0, 0],
    [0.06, 0],
    [0.052, 0.15],
    [0.15, 0.135],
    [0.175, 0.17],
    [0.15, 0.25],
    [0.08, 0.3],
    [0, 0.31],
  ] as const;
  const button = turned(profile, 0.9, (point, up) =>
    up < 0.5 ? [240, 230, 208] : blend([214, 178, 136], [156, 108, 70], up * speck(point) + 0.2),
  );
  return inBasket(button, [
    [-0.27, 0.14, 0.17, 0, -0.45],
    [0.28, 0.14, 0.16, 1, -0.3],
    [0, 0.22, 0.27, 2, -0.7],
    [-0.17, 0.3, -0.14, 3, -0.2],
    [0.19, 0.3, -0.14, 4, -0.3],
  ]);
}

function courgette(): ShelfProp {
  const girths = [0.03, 0.04, 0.075, 0.082, 0.088, 0.096, 0.1, 0.096, 0.05];
  const marrow = spindle(0.88, girths, 0.35, (point, along) => {
    if (along < 0.15) return [176, 184, 104];
    return isOnRib(point, 4) ? [40, 92, 38] : blend([92, 146, 58], [168, 196, 100], speck(point));
  });
  return inCrate(marrow, CRATE_PAINT, BUNDLE);
}

function cucumber(): ShelfProp {
  const girths = [0.03, 0.07, 0.078, 0.08, 0.08, 0.08, 0.08, 0.082];
  const long = spindle(0.8, girths, 0.25, speckled([22, 74, 38], [48, 112, 52]), 0.06);
  const pale = [
    [0.084, 0],
    [0.084, 0.02],
    [0.07, 0.022],
    [0, 0.022],
  ] as const;
  const face = turned(pale, 0.3, (_, up) => (up < 0.95 ? [30, 90, 40] : [214, 236, 176]));
  const piece = assemble([long, placed(face.clone(), [0.39, 0.082, -0.036], [0, 0, -Math.PI / 2])]);
  const { supply } = inCrate(piece, CRATE_PAINT, BUNDLE);
  const rounds = [-0.2, -0.02, 0.16].map((x) =>
    placed(face.clone().scale(1.25, 1, 1.25), [x, 0.33, 0.28 + x * 0.1], [0.9, 0, 0]),
  );
  return { piece, supply: assemble([supply, ...rounds]) };
}

function carrot(): ShelfProp {
  const girths = [0.008, 0.03, 0.046, 0.058, 0.068, 0.076, 0.07];
  const root = spindle(0.62, girths, 0.7, speckled([248, 126, 26], [214, 96, 20]));
  const tops = [-0.4, 0, 0.4].map((yaw) =>
    placed(sprig(0.28, 0.032), [0.29, 0.08, 0], [0, yaw, 0.6 - Math.abs(yaw)]),
  );
  const seats: Seat[] = [...BUNDLE, [0.02, 0.29, 0.12, 0.15]];
  return inCrate(assemble([root, ...tops]).translate(-0.11, 0, 0), CRATE_PAINT, seats);
}

function aubergine(): ShelfProp {
  const girths = [0.05, 0.13, 0.16, 0.16, 0.14, 0.115, 0.1, 0.095, 0.03, 0.022];
  const fruit = spindle(
    0.82,
    girths,
    0.1,
    (_, along) => (along > 0.75 ? STALK : [78, 30, 92]),
    0.05,
  );
  return inBasket(fruit, [
    [0, 0.11, 0.15, 0.05],
    [0, 0.25, -0.14, 3.3],
  ]);
}

function apple(): ShelfProp {
  const profile = [
    [0, 0.02],
    [0.08, 0],
    [0.15, 0.08],
    [0.185, 0.19],
    [0.165, 0.29],
    [0.09, 0.335],
    [0, 0.29],
  ] as const;
  const fruit = turned(profile, 0.25, (point) =>
    blend(
      [150, 196, 56],
      [206, 48, 40],
      Math.min(Math.max(0.35 + 4 * point.x + 0.3 * speck(point), 0), 1),
    ),
  );
  const stalk = placed(sprig(0.13, 0.012, [84, 54, 30]), [0, 0.29, 0], [0, 0, 1.3]);
  const leaf = placed(sprig(0.15, 0.03), [0, 0.36, 0], [0, 2.6, 0.3]);
  return inBasket(assemble([fruit, stalk, leaf]));
}

function banana(): ShelfProp {
  const girths = [0.014, 0.05, 0.07, 0.076, 0.078, 0.076, 0.068, 0.046, 0.02, 0.02];
  const peel = (_: unknown, along: number): Rgb =>
    along < 0.05 || along > 0.95 ? [84, 62, 30] : blend([252, 214, 56], [176, 188, 60], along ** 8);
  const finger = spindle(0.86, girths, 0.5, peel, 0.24);
  const hand = [0.24, 0.1, -0.04].map((z, at): Seat => [0, 0.26 + 0.08 * at, z - 0.04, 0, 0.7]);
  return inBasket(finger, hand);
}

const BY_ID: Readonly<Record<string, () => ShelfProp>> = {
  potato,
  onion,
  tomato,
  mushroom,
  courgette,
  cucumber,
  carrot,
  aubergine,
  apple,
  banana,
};

export const SHELF: ShelfProps = ({ id }) => BY_ID[id]?.();
