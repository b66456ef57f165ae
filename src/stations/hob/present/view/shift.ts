import type { Vector3 } from 'three/webgpu';

import type { HobState } from '../../rules/state.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import type { Plate } from '../../../../render/serving/plate.ts';
import { boardLeft } from '../../../toaster/present/view/board.ts';
import { BODY } from '../../../toaster/present/view/dimensions.ts';
import { DIAL_CENTRE } from './layout.ts';

/** How far right the hob and its things reach, at the back of the worktop and at the front. */
const REACH = { back: 2, front: 1.15 } as const;

/** How far along the worktop the hob moves to clear a toaster, whose place it otherwise takes. */
export function hobShift({ toaster, hob }: KitchenSetup): number {
  if (!toaster || !hob) return 0;
  const stacks = Object.keys(toaster.breads).length;
  return Math.min(BODY.left - REACH.back, boardLeft(stacks) - REACH.front);
}

/** A shot of the hob where it has moved to. Food that has left it is on a platter that has not moved. */
export function movedShot(shot: Shot, { food }: HobState, offset: Vector3, plate: Plate): Shot {
  if (!plate.isPlatter) return shot;
  const moved = (points: readonly Vector3[]): Vector3[] =>
    points.map((point) => point.clone().add(offset));
  const hasLeft = food.place === 'leaving' || food.place === 'resting';
  if (hasLeft)
    return {
      ...shot,
      subject: [...plate.rim, ...moved(ringPoints(DIAL_CENTRE, 0.5))],
      surroundings: [],
    };
  return { ...shot, subject: moved(shot.subject), surroundings: moved(shot.surroundings) };
}
