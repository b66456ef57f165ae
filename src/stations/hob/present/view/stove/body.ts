import type { BufferGeometry } from 'three/webgpu';

import {
  BRASS,
  CHROME,
  type Finish,
  glazed,
  RUBBER,
  satin,
  STEEL,
} from '../../../../../render/modelling/finishes.ts';
import { assemble, part, placed } from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  hoop,
  lathe,
  puck,
  slab,
  tray,
} from '../../../../../render/modelling/shapes.ts';
import { BURNER, DIAL_CENTRE, DIAL_SLOPE, HOB_REACH, HOB_RIGHT } from '../layout.ts';

// All of these are modelled about the burner, with the hob's top at y = 0.

export const SUPPORT_HEIGHT = 0.36;
export const JET_RADIUS = 0.7;
export const JET_HEIGHT = 0.13;

const FOOT_HEIGHT = 0.07;
const VENTS = 9;
const SUPPORTS = 6;
const IRON = satin([50, 48, 50]);
const BLACK_ENAMEL: Finish = { ...glazed([26, 27, 34]), shelter: 0.35 };

/** The case that so many burners share. It runs to the left from the first. */
function casing(enamel: Finish, burners: number): BufferGeometry[] {
  if (burners === 0) return [];
  const width = burners * (HOB_REACH + HOB_RIGHT);
  const depth = 2 * HOB_REACH;
  const middle = HOB_RIGHT - width / 2;
  const height = BURNER.y - FOOT_HEIGHT;
  const feet = [HOB_RIGHT - width + 0.3, HOB_RIGHT - 0.3].flatMap((x) =>
    [-1.4, 1.4].map((z) => part(puck(0.16, FOOT_HEIGHT, 0.01, 12), RUBBER, [x, -BURNER.y, z])),
  );
  return [
    part(tray([width, height, depth], 0.3, 0.09), enamel, [middle, -height / 2, 0]),
    part(tray([width + 0.04, 0.05, depth + 0.04], 0.32, 0.02), CHROME, [middle, 0.03 - height, 0]),
    ...feet,
  ];
}

function cabinet(enamel: Finish, burners: number): BufferGeometry[] {
  const vents = Array.from({ length: VENTS }, (_, index) =>
    part(tray([0.06, 0.11, 0.03], 0.012, 0.01), RUBBER, [index * 0.13 - 0.52, -0.17, HOB_REACH]),
  );
  const pilotLamp = { ...glazed([150, 44, 20]), ember: 2.2 };
  return [
    ...casing(enamel, burners),
    part(ellipsoid([0.1, 0.1, 0.025], 12), CHROME, [2.16, -0.17, HOB_REACH]),
    part(ellipsoid([0.07, 0.07, 0.05], 12), pilotLamp, [2.16, -0.17, HOB_REACH]),
    ...vents,
    dialPod(enamel),
  ];
}

/** A drum that leans out of the top, so that the dial faces a cook who looks down. */
export function dialPod(enamel: Finish): BufferGeometry {
  const drum = puck(0.49, 0.5, 0.05, 36).translate(0, -0.51, 0);
  const centre = DIAL_CENTRE.clone().sub(BURNER).toArray();
  return part(drum.scale(1, 0.85, 1), enamel, centre, [Math.PI / 2 - DIAL_SLOPE, 0, 0]);
}

/** What lights up round the dial in use, where there are two, and round its burner on a kitchen's hob. */
export function lampGeometry(indoors: boolean): BufferGeometry {
  // A portable stove is itself yellow.
  const lamp: Finish = { ...glazed(indoors ? [255, 190, 60] : [220, 30, 20]), ember: 0.9 };
  const centre = DIAL_CENTRE.clone().sub(BURNER).toArray();
  return assemble([
    part(hoop(0.5, 0.04, 40), lamp, centre, [Math.PI / 2 - DIAL_SLOPE, 0, 0]),
    ...(indoors ? [part(hoop(1.58, 0.05, 64), lamp, [0, 0.03, 0])] : []),
  ]);
}

/** The dark dish that catches spills, and that a flame or a glow is seen against. */
function dripTray(): BufferGeometry[] {
  const trim: Corner[] = [
    [1.6, 0],
    [1.57, 0.045, 0.025],
    [1.5, 0.01],
  ];
  return [part(lathe(trim, 56), CHROME), part(puck(1.52, 0.012, 0.004, 56), BLACK_ENAMEL)];
}

function panSupport(): BufferGeometry {
  const outline: Corner[] = [
    [1.33, 0, 0.01],
    [1.47, 0, 0.01],
    [1.42, SUPPORT_HEIGHT, 0.12],
    [0.5, SUPPORT_HEIGHT, 0.02],
    [0.56, SUPPORT_HEIGHT - 0.08, 0.02],
    [1.31, SUPPORT_HEIGHT - 0.11, 0.08],
  ];
  return part(slab(outline, 0.075, 0.012), IRON);
}

/** A burner, and the supports round it, whose reach is scaled by `spread`. */
export function gasBurner(supportCount: number, spread: number): BufferGeometry[] {
  const supports = Array.from({ length: supportCount }, (_, index) => {
    const turn = (2 * Math.PI * (index + 0.5)) / supportCount;
    return placed(panSupport().scale(spread, 1, 1), [0, 0, 0], [0, turn, 0]);
  });
  return [
    part(puck(JET_RADIUS + 0.07, 0.06, 0.04, 36), STEEL),
    part(puck(JET_RADIUS, JET_HEIGHT + 0.04, 0.01, 36), BRASS),
    part(puck(JET_RADIUS + 0.015, 0.05, 0.03, 36), IRON, [0, JET_HEIGHT + 0.04, 0]),
    ...supports,
  ];
}

export function gasBody(burners: number): BufferGeometry {
  return assemble([
    ...cabinet(glazed([52, 112, 96]), burners),
    ...dripTray(),
    ...gasBurner(SUPPORTS, 1),
  ]);
}

export function coilBody(burners: number): BufferGeometry {
  const spider = [0, 1, 2].map((arm) => {
    const bar = tray([1.5, 0.04, 0.05], 0.02, 0.01).translate(0.75, 0.03, 0);
    return part(bar, STEEL, [0, 0, 0], [0, 0.5 + (2 * Math.PI * arm) / 3, 0]);
  });
  return assemble([...cabinet(glazed([104, 146, 180]), burners), ...dripTray(), ...spider]);
}

export function inductionBody(burners: number): BufferGeometry {
  return assemble(cabinet({ colour: [132, 136, 144], roughness: 0.3, metalness: 0.3 }, burners));
}
