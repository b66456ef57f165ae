import type { CommandFor } from '../commands.ts';
import { refuse, type Surroundings } from '../station.ts';
import { dipMass } from './blade.ts';
import { feelSpread } from './knife.ts';
import { ANGLE_STEPS, type KnifeSetup, type KnifeState, POSITION_STEPS } from './state.ts';
import { isDipping, moveTo, press } from './stroke.ts';

const NO_TOOL = 'Find something to spread with first.';
const NO_DRAWER = 'The drawer is not needed today.';

function dip(knife: KnifeState, setup: KnifeSetup, around: Surroundings): void {
  if (!setup.spread) return refuse(around, 'There is nothing to spread today.');
  if (knife.tool === null) return refuse(around, NO_TOOL);
  if (isDipping(knife, around.tick)) return;
  const mass = dipMass(setup.cutlery[knife.tool]!);
  knife.dipTick = around.tick;
  knife.dipped += mass;
  knife.rind.onBlade = Math.round(setup.spread.rind);
  knife.rind.owed = 0;
  around.ops.push({ kernel: 'dip', jobs: [{ surface: knife.blade, mass }] });
  around.events.push({ kind: 'dipped' });
}

function moveDrawer(knife: KnifeState, open: boolean, around: Surroundings): void {
  if (knife.drawerOpen === open) return;
  knife.drawerOpen = open;
  knife.drawerTick = around.tick;
  knife.down = false;
  around.events.push({ kind: 'drawerSlid' });
}

function take(knife: KnifeState, setup: KnifeSetup, piece: string, around: Surroundings): void {
  if (!knife.drawerOpen) return refuse(around, 'The drawer is shut.');
  if (!Object.hasOwn(setup.cutlery, piece)) return refuse(around, 'That is not in the drawer.');
  knife.tool = piece;
  knife.rind.onBlade = 0;
  // What was on the last piece goes with it.
  around.ops.push({ kernel: 'dip', jobs: [{ surface: knife.blade, mass: 0 }] });
  around.events.push({ kind: 'cutleryTaken' });
  moveDrawer(knife, false, around);
  feelSpread(knife, setup, around);
}

export function commandKnife(
  knife: KnifeState,
  setup: KnifeSetup,
  command: CommandFor<'knife'>,
  around: Surroundings,
): void {
  switch (command.type) {
    case 'knife.move':
      return moveTo(
        knife,
        setup,
        { x: command.x / POSITION_STEPS, y: command.y / POSITION_STEPS },
        around,
      );
    case 'knife.press':
      if (command.down && knife.tool === null) return refuse(around, NO_TOOL);
      return press(knife, setup, command.down, around);
    case 'knife.angle':
      knife.angle = command.steps / ANGLE_STEPS;
      return;
    case 'knife.dip':
      return dip(knife, setup, around);
    case 'knife.drawer':
      return setup.tool === null
        ? moveDrawer(knife, command.open, around)
        : refuse(around, NO_DRAWER);
    case 'knife.take':
      return take(knife, setup, command.piece, around);
  }
}
