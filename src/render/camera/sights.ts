// A station composes its shot. Whatever is in use there is added to it here, so none is ever cut off.
import { Box3, type Camera, Vector3 } from 'three/webgpu';

import type { Thing } from '../../game/things.ts';
import { onCanvas, type PickTarget } from '../picking.ts';
import { ringPoints, type Shot, type Size } from './framing.ts';

/** A door or a lid need not be seen whole: this far round where it is held, in slice widths. */
const GRIP_WIDTHS = 0.55;
/** How far outside a shot's subject a thing may stand, and still be meant as part of it. */
const MEANT_WIDTHS = 0.2;
const AT_HAND_WIDTHS = 1.1;
const UNIT_RING = ringPoints(new Vector3(), 0.5);

export interface Sight extends PickTarget {
  readonly inUse: boolean;
}

/** Of the upright cylinder within a volume. Most things are round, and its corners would waste the picture. */
function outlineOf(volume: Box3): Vector3[] {
  const [centre, size] = [volume.getCenter(new Vector3()), volume.getSize(new Vector3())];
  return [volume.min.y, volume.max.y].flatMap((y) =>
    UNIT_RING.map((point) => point.clone().multiply(size).add(centre).setY(y)),
  );
}

export function gripOf(target: PickTarget, widths = GRIP_WIDTHS): PickTarget {
  const grip = new Box3().setFromPoints([target.anchor]).expandByScalar(widths);
  return { ...target, volume: grip.intersect(target.volume) };
}

/** Whether it stands on the part of the worktop that the shot is of. */
export function isMeantBy(
  { subject }: Shot,
  { volume }: PickTarget,
  widths = MEANT_WIDTHS,
): boolean {
  const meant = new Box3().setFromPoints([...subject]).expandByScalar(widths);
  return meant.containsPoint(volume.getCenter(new Vector3()).setY(meant.min.y));
}

/** A control that is further off is left to its button, as the food would be lost in a shot of both. */
export function isAtHand(shot: Shot, target: PickTarget): boolean {
  return isMeantBy(shot, target, AT_HAND_WIDTHS);
}

export function holding(shot: Shot, sights: readonly Sight[]): Shot {
  const held = sights.flatMap(({ volume, inUse }) => (inUse ? outlineOf(volume) : []));
  return { ...shot, subject: [...shot.subject, ...held] };
}

/** Those that are in the picture or should be, to the nearest pixel. */
export function thingsSeen(sights: readonly Sight[], camera: Camera, size: Size): Thing[] {
  const project = (point: Vector3): Vector3 => onCanvas(point, camera, size).round();
  return sights.flatMap(({ hotspot, volume, anchor, inUse }) => {
    const { min, max } = new Box3().setFromPoints(outlineOf(volume).map(project));
    const isSeen =
      max.z <= 1 && max.x > 0 && max.y > 0 && min.x < size.width && min.y < size.height;
    const { x, y } = project(anchor);
    const bounds = { x: min.x, y: min.y, width: max.x - min.x, height: max.y - min.y };
    return isSeen || inUse ? { hotspot, ...bounds, at: { x, y }, inUse } : [];
  });
}
