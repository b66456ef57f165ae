import { Vector3 } from 'three/webgpu';

import { boxCorners, type Shot } from '../../../../render/camera/framing.ts';
import { joltAfter } from '../../../../render/camera/jolt.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import { itemCalled } from '../../../../sim/items/item.ts';
import { hasArrived, itemsIn, PLATE } from '../../../../sim/items/slot.ts';
import { sliceOnPlate } from '../../commands.ts';
import { isBreadWanted } from '../../controls.ts';
import { placeOf } from '../../rules.ts';
import { SLOT, type ToasterSetup, type ToasterState } from '../../state.ts';
import { BODY, CLEAR_Y, LEVER_Y, LIP_Y, placeX } from './dimensions.ts';
import { POP_APEX_Y } from './paths.ts';

const TOASTER = boxCorners([BODY.left, 0, -BODY.front], [BODY.right, LIP_Y, BODY.front]);
const ABOVE_SLOT = new Vector3(0, CLEAR_Y + 0.1, 0);
const ABOVE_POP = new Vector3(0.8, POP_APEX_Y + 0.55, 0.6);
const ABOVE_LEVER = new Vector3(0.35, LEVER_Y.up + 0.12, BODY.front);
const END_OF_BOARD = new Vector3(-0.3, 0, 1.5);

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

export function toasterShot(
  frame: StationFrame<ToasterState, ToasterSetup>,
  board: readonly Vector3[],
): Shot {
  const { state, own, plateRim, bell } = frame;
  // Of a long toaster, as much as has slices in it.
  const slices = itemsIn(SLOT, frame);
  const reach = placeX(Math.max(0, ...slices.map(placeOf)));
  const farEnd = TOASTER.filter(({ x }) => x < 0).map((corner) =>
    corner.clone().setX(corner.x + reach),
  );
  if (state.leverDown && slices.length > 0 && own.places > 1) {
    const shot = own.gear.glassSides ? TOASTING : TOASTING_BLIND;
    return {
      ...shot,
      subject: [...shot.subject, ...farEnd],
      surroundings: isBreadWanted(frame) ? board : [],
      yaw: 0,
    };
  }
  const popped = itemCalled(state.lastOut ?? '', frame);
  if (popped?.slot === PLATE && !hasArrived(popped, frame))
    return {
      subject: [...TOASTER, ...plateRim, ABOVE_POP],
      surroundings: [],
      yaw: 0.1,
      pitch: 0.36,
    };
  const isDone = slices.length === 0 && !isBreadWanted(frame);
  const plated = isDone && sliceOnPlate(state, frame);
  if (plated) {
    return {
      subject: [...plateRim, ...bell, ABOVE_LEVER],
      surroundings: [END_OF_BOARD],
      yaw: 0.14,
      pitch: 0.7,
      jolt: plated === popped ? joltAfter(frame.tick - plated.arrivalTick) : 0,
    };
  }
  if (state.leverDown) return own.gear.glassSides ? TOASTING : TOASTING_BLIND;
  return {
    subject: [...TOASTER, ...farEnd, ...board, ABOVE_SLOT],
    surroundings: [...plateRim, ...bell],
    yaw: 0.05,
    pitch: 0.47,
  };
}
