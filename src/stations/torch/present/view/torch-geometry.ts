import { type BufferGeometry, Vector3 } from 'three/webgpu';

import {
  BAKELITE,
  BRASS,
  CHROME,
  type Finish,
  glazed,
  RUBBER,
  STEEL,
} from '../../../../render/modelling/finishes.ts';
import {
  ALONG_X,
  assemble,
  FACING_COOK,
  part,
  type Triple,
} from '../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  lathe,
  puck,
  roundedBox,
  slab,
} from '../../../../render/modelling/shapes.ts';

// In slice widths, from the mouth of the nozzle, which points along -x.

/** The middle of the foot that it stands on. */
const FOOT: Triple = [0.5, -1.12, 0];
/** It is modelled at the size of a plumber's, and a cook's is smaller. */
const SCALE = 0.8;
export const TORCH_FOOT = new Vector3(...FOOT).multiplyScalar(SCALE);

const ENAMEL = glazed([206, 56, 42]);
/** Steel that the flame has turned straw and blue. */
const TEMPERED: Finish = { colour: [132, 112, 168], roughness: 0.25, metalness: 0.8 };
const VENTS = 8;

function barrel(): BufferGeometry[] {
  const tip: Corner[] = [
    [0.03, 0.02],
    [0.036, 0],
    [0.05, 0, 0.006],
    [0.058, 0.09],
  ];
  const sleeve: Corner[] = [
    [0.058, 0.09],
    [0.068, 0.1, 0.008],
    [0.068, 0.28],
    [0.088, 0.3, 0.01],
    [0.088, 0.36],
  ];
  const vents = Array.from({ length: VENTS }, (_, index) => {
    const slot = ellipsoid([0.05, 0.008, 0.012], 8).translate(0.195, 0.064, 0);
    return part(slot.rotateX((2 * Math.PI * index) / VENTS), RUBBER);
  });
  return [
    part(lathe(tip, 20), TEMPERED, [0, 0, 0], ALONG_X),
    part(lathe(sleeve, 20), CHROME, [0, 0, 0], ALONG_X),
    ...vents,
  ];
}

function head(): BufferGeometry[] {
  const outline: Corner[] = [
    [0.36, -0.36, 0.02],
    [0.65, -0.36, 0.02],
    [0.64, -0.17, 0.06],
    [0.76, -0.06, 0.08],
    [0.72, 0.11, 0.1],
    [0.33, 0.1, 0.04],
    [0.33, -0.1, 0.03],
    [0.4, -0.17, 0.05],
  ];
  return [
    part(slab(outline, 0.2, 0.05), BAKELITE),
    part(puck(0.058, 0.05, 0.015, 12), BRASS, [0.56, -0.02, 0.095], FACING_COOK),
    part(roundedBox([0.09, 0.014, 0.02], 0.006), RUBBER, [0.56, -0.02, 0.142], [0, 0, 0.7]),
  ];
}

function canister(): BufferGeometry[] {
  const at = FOOT;
  const foot: Corner[] = [
    [0, 0],
    [0.27, 0, 0.02],
    [0.26, 0.05, 0.02],
    [0.18, 0.1, 0.04],
    [0.17, 0.14],
  ];
  const can: Corner[] = [
    [0.165, 0.1],
    [0.17, 0.72, 0.07],
    [0.11, 0.78],
  ];
  const band = (y: number, height: number): Corner[] => [
    [0.165, y],
    [0.176, y + 0.004],
    [0.176, y + height],
    [0.165, y + height + 0.004],
  ];
  return [
    part(lathe(foot), BAKELITE, at),
    part(lathe(can), ENAMEL, at),
    part(lathe(band(0.28, 0.2)), glazed([246, 234, 206]), at),
    part(lathe(band(0.55, 0.015)), BRASS, at),
    part(puck(0.15, 0.05, 0.015), STEEL, [at[0], at[1] + 0.74, 0]),
  ];
}

export function torchGeometry(): BufferGeometry {
  return assemble([...barrel(), ...head(), ...canister()]).scale(SCALE, SCALE, SCALE);
}

/** A thumb presses it along -x. */
export function triggerGeometry(): BufferGeometry {
  return part(roundedBox([0.14, 0.11, 0.12], 0.04), glazed([240, 150, 40]), [0.77, 0.015, 0]).scale(
    SCALE,
    SCALE,
    SCALE,
  );
}
