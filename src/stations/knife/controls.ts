import type { Command } from '../../sim/commands.ts';
import { ANGLE_STEPS, type KnifeSetup, type KnifeState, POSITION_STEPS } from './rules/state.ts';
import type { Slice } from '../toaster/rules/state.ts';
import { roundTo } from '../../engine/math/scalar.ts';
import type { Action, Controls } from '../../game/controls.ts';

function drawerActions({ drawerOpen, tool }: KnifeState, setup: KnifeSetup): Action[] {
  if (setup.tool !== null) return [];
  const drawer: Action = {
    id: 'drawer',
    label: drawerOpen ? 'Shut drawer' : 'Open drawer',
    key: 'c',
    hotspots: ['drawer'],
    command: { type: 'knife.drawer', open: !drawerOpen },
    prominence: tool === null && !drawerOpen ? 'main' : 'plain',
  };
  const pieces = Object.entries(setup.cutlery).map(([piece, { name }], index): Action => ({
    id: `cutlery:${piece}`,
    label: name,
    key: String(index + 1),
    hotspots: [`cutlery:${piece}`],
    command: { type: 'knife.take', piece },
    prominence: 'spare',
  }));
  return drawerOpen ? [...pieces, drawer] : [drawer];
}

export function knifeControls(
  knife: KnifeState,
  setup: KnifeSetup,
  slice: Slice | null,
  queued: readonly Command[],
): Controls {
  const actions = drawerActions(knife, setup);
  if (knife.tool === null || knife.drawerOpen) {
    return { actions, spares: 'Take a piece', rummaging: knife.drawerOpen };
  }
  const dip: Action = {
    id: 'dip',
    label: 'Dip',
    key: 'd',
    hotspots: ['jar'],
    command: { type: 'knife.dip' },
    prominence: knife.dipped === 0 ? 'main' : 'plain',
  };
  const steps = queued.findLast((command) => command.type === 'knife.angle')?.steps;
  const moved = queued.findLast((command) => command.type === 'knife.move');
  const { upsideDown = false, flipped = false } = slice ?? {};
  return {
    actions: setup.spread ? [dip, ...actions] : actions,
    blade: {
      angle: steps === undefined ? knife.angle : steps / ANGLE_STEPS,
      yieldAngle: roundTo(knife.yieldAngle, 2),
      at: moved ? { x: moved.x / POSITION_STEPS, y: moved.y / POSITION_STEPS } : knife.at,
      mirrored: { x: upsideDown !== flipped, y: upsideDown },
    },
  };
}
