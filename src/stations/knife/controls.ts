import { roundTo } from '../../engine/math/scalar.ts';
import {
  type Action,
  action,
  type Controls,
  type HeldTool,
  itemHotspot,
} from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { mirroringOf } from '../../sim/items/item.ts';
import type { Scene } from '../../sim/state.ts';
import { bareSlices, sliceOf } from './rules/slices.ts';
import {
  ANGLE_STEPS,
  knifeAngle,
  type KnifeCommand,
  knifeMove,
  type KnifeSetup,
  type KnifeState,
  POSITION_STEPS,
  SCRAPE_ANGLE,
} from './state.ts';

/** The first is the only one on most days. */
export const jarHotspot = (index: number): string => (index === 0 ? 'jar' : `jar:${index + 1}`);

function drawerActions({ drawerOpen, tool }: KnifeState, setup: KnifeSetup): Action[] {
  if (setup.tool !== null) return [];
  const drawer = action(
    'drawer',
    drawerOpen ? 'Shut drawer' : 'Open drawer',
    'c',
    ['drawer'],
    { type: 'knife.drawer', open: !drawerOpen },
    tool === null && !drawerOpen ? 'main' : 'plain',
  );
  const pieces = Object.entries(setup.tuning.cutlery).map(([piece, { name }], index) => {
    const id = `cutlery:${piece}`;
    return action(id, name, String(index + 1), [id], { type: 'knife.take', piece }, 'spare');
  });
  return drawerOpen ? [...pieces, drawer] : [drawer];
}

function jarActions(knife: KnifeState, { jars }: KnifeSetup): Action[] {
  return jars.map(({ id: spread, name }, index) => {
    const hotspots = [jarHotspot(index)];
    if (index !== knife.jar)
      return action(`jar:${spread}`, name, String(index + 1), hotspots, {
        type: 'knife.jar',
        spread,
      });
    const prominence = knife.dipped === 0 ? 'main' : 'plain';
    return action('dip', 'Dip', 'd', hotspots, { type: 'knife.dip' }, prominence);
  });
}

function sliceActions(knife: KnifeState, scene: Scene): Action[] {
  const [slices, worked] = [bareSlices(scene), sliceOf(knife, scene)];
  const next = slices[(slices.findIndex((slice) => slice === worked) + 1) % slices.length];
  if (!next || !worked || next === worked) return [];
  const command = { type: 'knife.slice', item: next.id };
  return [action('nextSlice', 'Next slice', 'x', [itemHotspot(next.id)], command)];
}

function bladeOf(knife: KnifeState, scene: Scene, queued: readonly Command[]): HeldTool {
  const steps = lastOf<KnifeCommand, 'knife.angle'>(queued, 'knife.angle')?.steps;
  const moved = lastOf<KnifeCommand, 'knife.move'>(queued, 'knife.move');

  return {
    name: 'blade',
    at: moved ? { x: moved.x / POSITION_STEPS, y: moved.y / POSITION_STEPS } : knife.at,
    mirrored: mirroringOf(sliceOf(knife, scene) ?? { flipped: false, turned: false }),
    gridsPerSecond: 1.1,
    // The picture draws the blade at the hand, so only a replay sees the strides.
    liftedStride: 0.1,
    tilt: {
      angle: steps === undefined ? knife.angle : steps / ANGLE_STEPS,
      yieldAngle: roundTo(knife.yieldAngle, 2),
      scrapeAngle: SCRAPE_ANGLE,
      to: knifeAngle,
    },
    move: knifeMove,
    press: (_, down) => ({ type: 'knife.press', down }),
  };
}

export function controls(
  knife: KnifeState,
  setup: KnifeSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const drawer = drawerActions(knife, setup);
  if (knife.tool === null || knife.drawerOpen)
    return { actions: drawer, spares: 'Take a piece', rummaging: knife.drawerOpen };
  return {
    actions: [...jarActions(knife, setup), ...sliceActions(knife, scene), ...drawer],
    tool: bladeOf(knife, scene, queued),
  };
}
