import { Vector3 } from 'three/webgpu';

import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { WORKTOP_FRONT_Z } from '../../../../render/room/dimensions.ts';
import type { Bench } from './layout.ts';

export const WORKING_VIEW = { yaw: -0.1, pitch: 1.14 } as const;

const mouthsOf = ({ jars }: Bench): Vector3[] => jars.map((jar) => jar.clone().setY(0.4));
const buttonOf = ({ bell }: Bench): Vector3 => bell.clone().setY(0.45);

export function workingShot(bench: Bench): Shot {
  const mouths = mouthsOf(bench);
  // The far side of the plate balances the jars, and brings the slice toward the middle.
  const farSide = bench.face.clone().add(new Vector3(-1.1, 0, 0));
  return {
    subject: [...ringPoints(bench.face, 0.6), buttonOf(bench), ...mouths],
    surroundings: mouths.flatMap((mouth) => [...ringPoints(mouth, 0.42), farSide]),
    ...WORKING_VIEW,
  };
}

/** From lower and further back, to take in the front of the drawer under the worktop. */
export function emptyHandedShot(bench: Bench, plateRim: readonly Vector3[], drawerX: number): Shot {
  const drawerFront = [-0.7, 2.3].map((x) => new Vector3(drawerX + x, -2, WORKTOP_FRONT_Z));
  return {
    subject: [...plateRim, buttonOf(bench), ...mouthsOf(bench), ...drawerFront],
    surroundings: [],
    yaw: 0,
    pitch: 0.62,
  };
}
