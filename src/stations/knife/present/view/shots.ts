import { Vector3 } from 'three/webgpu';

import { FACE_Y } from '../../../../foods/bread/present/slice-anchor.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { WORKTOP_FRONT_Z } from '../../../../render/room/dimensions.ts';
import { PLATE_CENTRE, PLATE_RIM } from '../../../../render/serving/plate.ts';
import { JAR_CENTRE, NEAR_BELL_CENTRE } from './layout.ts';

const SLICE = ringPoints(PLATE_CENTRE.clone().setY(FACE_Y), 0.6);
const JAR_MOUTH = JAR_CENTRE.clone().setY(0.4);
const BELL_BUTTON = NEAR_BELL_CENTRE.clone().setY(0.45);
const DRAWER_FRONT = [-0.7, 2.3].map((x) => new Vector3(x, -2, WORKTOP_FRONT_Z));

export const SCRAPING: Shot = {
  subject: [...SLICE, BELL_BUTTON],
  surroundings: [],
  yaw: -0.1,
  pitch: 1.14,
};

export const SPREADING: Shot = {
  ...SCRAPING,
  subject: [...SCRAPING.subject, JAR_MOUTH],
  // The far side of the plate balances the jar, and brings the slice toward the middle.
  surroundings: [...ringPoints(JAR_MOUTH, 0.42), new Vector3(1.1, 0.15, PLATE_CENTRE.z)],
};

/** From lower and further back, to take in the front of the drawer under the worktop. */
export const EMPTY_HANDED: Shot = {
  subject: [...PLATE_RIM, BELL_BUTTON, JAR_MOUTH, ...DRAWER_FRONT],
  surroundings: [],
  yaw: 0,
  pitch: 0.62,
};
