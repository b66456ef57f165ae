import { Vector3 } from 'three/webgpu';

import type { ToasterState } from '../../rules/state.ts';
import { boxCorners, ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { JAR_CENTRE, TOOL_REST_MIDDLE } from '../../../knife/present/view/layout.ts';
import { BELL_CENTRE } from '../../../../render/serving/bell.ts';
import { PLATE_RIM } from '../../../../render/serving/plate.ts';
import { BODY, CLEAR_Y, LEVER_Y, LIP_Y } from './dimensions.ts';
import { POP } from './slice-pose.ts';

const JOLT_WIDTHS = 0.03;
const JOLT_RADIANS_PER_SECOND = 55;
const JOLT_SECONDS = 0.28;

const TOASTER = boxCorners([BODY.left, 0, -BODY.front], [BODY.right, LIP_Y, BODY.front]);
const BELL = ringPoints(BELL_CENTRE, 0.45);
const KNIFE_THINGS = [...ringPoints(JAR_CENTRE, 0.45), ...ringPoints(TOOL_REST_MIDDLE, 0.4)];
const ABOVE_SLOT = new Vector3(0, CLEAR_Y + 0.1, 0);

const TOASTING: Shot = {
  // Headroom is left for the wisps, which are half of what the cook goes by.
  subject: [...TOASTER, new Vector3(0, LIP_Y + 0.46, 0), new Vector3(0, -0.08, BODY.front)],
  surroundings: [],
  yaw: 0.07,
  pitch: 0.17,
};

/** From higher, to see the glow down the slot, and with more of the wisps, which are all there is. */
const TOASTING_BLIND: Shot = {
  ...TOASTING,
  subject: [...TOASTING.subject, new Vector3(0, LIP_Y + 0.95, 0)],
  pitch: 0.36,
};

const POPPING: Shot = {
  subject: [...TOASTER, ...PLATE_RIM, new Vector3(0.8, POP.apexY + 0.55, 0.6)],
  surroundings: [],
  yaw: 0.1,
  pitch: 0.36,
};

const PLATED: Shot = {
  subject: [...PLATE_RIM, ...BELL, new Vector3(0.35, LEVER_Y.up + 0.12, BODY.front)],
  surroundings: [new Vector3(-0.3, 0, 1.5)],
  yaw: 0.14,
  pitch: 0.7,
};

const PLATED_BY_KNIFE: Shot = { ...PLATED, subject: [...PLATED.subject, ...KNIFE_THINGS] };

function jolt(seconds: number): number {
  const fading = Math.max(1 - seconds / JOLT_SECONDS, 0);
  return JOLT_WIDTHS * fading * fading * Math.sin(seconds * JOLT_RADIANS_PER_SECOND);
}

/** `seconds` is how long the slice has been in its place. */
export function toasterShot(
  toaster: ToasterState,
  seconds: number,
  board: Vector3[],
  glassSides: boolean,
  hasKnife: boolean,
): Shot {
  if (toaster.slice?.place === 'flying') return POPPING;
  if (toaster.slice?.place === 'plate') {
    return { ...(hasKnife ? PLATED_BY_KNIFE : PLATED), jolt: jolt(seconds) };
  }
  if (toaster.leverDown) return glassSides ? TOASTING : TOASTING_BLIND;
  return {
    subject: [...TOASTER, ...board, ABOVE_SLOT],
    surroundings: hasKnife ? PLATE_RIM : [...PLATE_RIM, ...BELL],
    yaw: 0.05,
    pitch: 0.47,
  };
}
