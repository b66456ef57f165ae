import type { CommandFor } from '../../../sim/commands.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import { dipMass } from './blade.ts';
import { feelSpread } from './knife.ts';
import { ANGLE_STEPS, type KnifeSetup, type KnifeState, POSITION_STEPS } from './state.ts';
import { isDipping, moveTo, press } from './stroke.ts';

const NO_TOOL = 'Find something to spread with first.';
const NO_DRAWER = 'The drawer is not needed today.';

function dip(knife: KnifeState, setup: KnifeSetup, context: TickContext): void {
  if (!setup.spread) return refuse(context, 'There is nothing to spread today.');
  if (knife.tool === null) return refuse(context, NO_TOOL);
  if (isDipping(knife, context.tick)) return;
  const mass = dipMass(setup.cutlery[knife.tool]!);
  knife.dipTick = context.tick;
  knife.dipped += mass;
  knife.rind.onBlade = Math.round(setup.spread.rind);
  knife.rind.owed = 0;
  context.ops.push({ kernel: 'dip', jobs: [{ surface: knife.blade, mass }] });
  context.events.push({ kind: 'dipped' });
}

function moveDrawer(knife: KnifeState, open: boolean, context: TickContext): void {
  if (knife.drawerOpen === open) return;
  knife.drawerOpen = open;
  knife.drawerTick = context.tick;
  knife.down = false;
  context.events.push({ kind: 'drawerSlid' });
}

function take(knife: KnifeState, setup: KnifeSetup, piece: string, context: TickContext): void {
  if (!knife.drawerOpen) return refuse(context, 'The drawer is shut.');
  if (!Object.hasOwn(setup.cutlery, piece)) return refuse(context, 'That is not in the drawer.');
  knife.tool = piece;
  knife.rind.onBlade = 0;
  // What was on the last piece goes with it.
  context.ops.push({ kernel: 'dip', jobs: [{ surface: knife.blade, mass: 0 }] });
  context.events.push({ kind: 'cutleryTaken' });
  moveDrawer(knife, false, context);
  feelSpread(knife, setup, context);
}

export function commandKnife(
  knife: KnifeState,
  setup: KnifeSetup,
  command: CommandFor<'knife'>,
  context: TickContext,
): void {
  switch (command.type) {
    case 'knife.move':
      return moveTo(
        knife,
        setup,
        { x: command.x / POSITION_STEPS, y: command.y / POSITION_STEPS },
        context,
      );
    case 'knife.press':
      if (command.down && knife.tool === null) return refuse(context, NO_TOOL);
      return press(knife, setup, command.down, context);
    case 'knife.angle':
      knife.angle = command.steps / ANGLE_STEPS;
      return;
    case 'knife.dip':
      return dip(knife, setup, context);
    case 'knife.drawer':
      return setup.tool === null
        ? moveDrawer(knife, command.open, context)
        : refuse(context, NO_DRAWER);
    case 'knife.take':
      return take(knife, setup, command.piece, context);
  }
}
