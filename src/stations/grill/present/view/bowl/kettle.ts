import type { BufferGeometry } from 'three/webgpu';

import {
  BAKELITE,
  BEECH,
  BRASS,
  CHROME,
  type Finish,
  glazed,
  RUBBER,
  STEEL,
} from '../../../../../render/modelling/finishes.ts';
import {
  assemble,
  FACING_COOK,
  part,
  placed,
  type Triple,
} from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  hoop,
  lathe,
  puck,
  tray,
  tube,
} from '../../../../../render/modelling/shapes.ts';
import { GROUND_Y } from '../../../../../render/layout.ts';
import { DIAL_CENTRE, GAS_INLET, GRATE_CENTRE, RIM, SUNK } from '../layout.ts';

// Everything is modelled about the middle of the grate.

export type Fuel = 'charcoal' | 'gas';

const ENAMELS: Readonly<Record<Fuel, Finish>> = {
  charcoal: glazed([186, 38, 30]),
  gas: glazed([34, 104, 122]),
};
const SMOKED: Finish = { colour: [58, 48, 42], roughness: 0.7 };
const BOWL_DEPTH = 1.75;
const CURVE_STEPS = 12;
const WHEEL_RADIUS = 0.6;
export const LID_HEIGHT = 1.15;
/** On the lid, where its smoke comes out. */
export const VENT: Triple = [0.85, 1.06, -0.25];

/** A quarter of a squarish ellipse, from the rim to the axis, `rise` higher. */
function dome(radius: number, rise: number): Corner[] {
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step): Corner => {
    const angle = (step / CURVE_STEPS) * (Math.PI / 2);
    return [radius * Math.abs(Math.cos(angle)) ** 0.75, rise * Math.sin(angle)];
  });
}

/** A wooden grip on a steel bow that stands on y = 0, along x. */
function handle(): BufferGeometry {
  const bow: Triple[] = [
    [-0.52, -0.1, 0],
    [-0.5, 0.16, 0],
    [-0.4, 0.27, 0],
    [0.4, 0.27, 0],
    [0.5, 0.16, 0],
    [0.52, -0.1, 0],
  ];
  const rivets = [-0.24, 0.24].map((x) => part(puck(0.025, 0.02, 0.01, 8), BRASS, [x, 0.36, 0]));
  const grip = part(tray([0.82, 0.16, 0.2], 0.08, 0.05), BEECH, [0, 0.29, 0]);
  return assemble([part(tube(bow, 0.03, 20), CHROME), grip, ...rivets]);
}

/** A steel leg from under the bowl down to its shoe, `turns` of the way round. */
function leg(hip: Triple, foot: Triple, shoe: BufferGeometry, turns: number): BufferGeometry {
  return assemble([part(tube([hip, foot], 0.09, 2), STEEL), shoe]).rotateY(2 * Math.PI * turns);
}

/** Short legs, for a worktop. */
function feet(): BufferGeometry[] {
  return [0, 1, 2].map((index) => {
    const shoe = part(puck(0.15, 0.12, 0.04, 12), RUBBER, [0, -SUNK, 1.65]);
    return leg([0, 0.6 - BOWL_DEPTH, 1.3], [0, 0.08 - SUNK, 1.65], shoe, (index + 0.5) / 3);
  });
}

function stand(): BufferGeometry[] {
  const legs = [0, 1, 2].map((index) => {
    const foot: Triple = [0, GROUND_Y + (index === 0 ? 0.1 : WHEEL_RADIUS), 1.9];
    const shoe = part(ellipsoid([0.13, 0.16, 0.13], 10), RUBBER, foot);
    return leg([0, 0.35 - BOWL_DEPTH, 1], foot, shoe, index / 3);
  });
  const wheels = [-1, 1].map((side) => {
    const tyre = part(puck(WHEEL_RADIUS, 0.22, 0.08), RUBBER);
    const wheel = assemble([tyre, part(puck(0.25, 0.27, 0.05), CHROME)]);
    const at: Triple = [side * 1.7, GROUND_Y + WHEEL_RADIUS, -0.95];
    return placed(wheel, at, [0, 0, (-side * Math.PI) / 2]);
  });
  const ashPan: Corner[] = [
    [0, 0],
    [1.05, 0, 0.1],
    [1.22, 0.2, 0.02],
    [1, 0.04, 0.1],
    [0, 0.04],
  ];
  return [...legs, ...wheels, part(lathe(ashPan), STEEL, [0, -2.4, 0])];
}

/** The pod that holds the dial, and the nipple that takes the hose. */
function gasFittings(): BufferGeometry[] {
  const dial = DIAL_CENTRE.clone().sub(GRATE_CENTRE);
  const bearing = Math.atan2(dial.x, dial.z);
  const inlet = GAS_INLET.clone().sub(GRATE_CENTRE).toArray();
  return [
    part(tray([1.1, 0.42, 1.2], 0.5, 0.08), BAKELITE, [dial.x, -0.26, dial.z], [0, bearing, 0]),
    part(puck(0.08, 0.3, 0.02, 10), BRASS, inlet, FACING_COOK),
  ];
}

export function bowlGeometry(fuel: Fuel, indoors: boolean): BufferGeometry {
  const enamel = ENAMELS[fuel];
  const belly = dome(RIM.radius + 0.02, -BOWL_DEPTH).toReversed();
  const lip: Corner[] = [
    [RIM.radius + 0.11, 0.02, 0.03],
    [RIM.radius + 0.1, RIM.y + 0.02, 0.04],
    [RIM.radius - 0.03, RIM.y + 0.02, 0.03],
    [RIM.radius - 0.035, RIM.y - 0.03],
  ];
  const frontHandle = placed(handle(), [0, -0.32, RIM.radius], FACING_COOK);
  return assemble([
    part(lathe([...belly, ...lip], 64), enamel),
    frontHandle,
    ...(indoors ? feet() : stand()),
    ...(fuel === 'gas' ? gasFittings() : []),
  ]);
}

/** With its rim on y = 0. */
export function lidGeometry(fuel: Fuel): BufferGeometry {
  const radius = RIM.radius + 0.06;
  const holes = [0, 1, 2, 3].map((hole) => {
    const at: Triple = [0.17 * Math.cos(hole * 1.57), 0, 0.17 * Math.sin(hole * 1.57)];
    return part(puck(0.07, 0.046, 0.004, 12), RUBBER, at);
  });
  const damper = assemble([
    part(puck(0.33, 0.04, 0.02), STEEL),
    part(puck(0.035, 0.07, 0.02, 8), BRASS),
    ...holes,
  ]);
  return assemble([
    part(lathe(dome(radius, LID_HEIGHT), 64), ENAMELS[fuel]),
    part(lathe(dome(radius - 0.04, LID_HEIGHT - 0.04).toReversed(), 32), SMOKED),
    part(hoop(radius, 0.05, 64), CHROME),
    placed(handle(), [0, LID_HEIGHT, 0]),
    placed(damper, VENT, [-0.06, 0, -0.2]),
  ]);
}
