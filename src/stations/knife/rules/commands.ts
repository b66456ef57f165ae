import { temperatureOf } from '../../../heat/core.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import { refuse } from '../../../sim/events.ts';
import { NOT_TODAY } from '../../../sim/items/handling.ts';
import { meanKelvin } from '../../../sim/items/inside.ts';
import { itemCalled } from '../../../sim/items/item.ts';
import type { TickContext } from '../../../sim/state.ts';
import {
  ANGLE_STEPS,
  DIP_TICKS,
  type KnifeCommand,
  type KnifeSetup,
  type KnifeState,
  POSITION_STEPS,
} from '../state.ts';
import { cutAngleOf, dipMass, toolOf, workOf, yieldAngleOf } from './blade.ts';
import { whyNotLay } from './coats.ts';
import { sliceOf, whyNoSlice, whyNotWork } from './slices.ts';
import { moveTo, touchDown } from './stroke.ts';

const NO_TOOL = 'Find something to spread with first.';

/** Sets the gauge from the tool, and the temperatures of the spread and the toast. */
export function feelSpread(knife: KnifeState, setup: KnifeSetup, context: TickContext): void {
  const [tool, jar, slice] = [toolOf(knife, setup), setup.jars[knife.jar], sliceOf(knife, context)];
  if (tool) knife.cutAngle = cutAngleOf(tool, setup.tuning.handling);
  if (!tool || !jar) return;
  const kelvin = {
    spread: temperatureOf(knife.heat, knife.jar),
    toast: slice ? meanKelvin(slice.inside) : context.env.ambientKelvin,
  };
  knife.yieldAngle = yieldAngleOf(jar, kelvin, tool, setup.tuning.handling);
}

/** Whatever was on the blade is wiped off first, and is waste. */
function load(knife: KnifeState, mass: number, rind: number, { ops }: TickContext): void {
  knife.dipped += mass;
  knife.smeared = mass > 0;
  knife.rind.onBlade = Math.round(rind);
  knife.rind.owed = 0;
  ops.push({ kernel: 'dip', jobs: [{ surface: knife.blade, mass }] });
}

function dip(knife: KnifeState, setup: KnifeSetup, index: number, context: TickContext): void {
  const [tool, jar] = [toolOf(knife, setup), setup.jars[index]];
  if (setup.jars.length === 0) return refuse(context, 'There is nothing to spread today.');
  if (!jar) return refuse(context, NOT_TODAY);
  if (!tool) return refuse(context, NO_TOOL);
  if (index === knife.jar && isUnderWay(knife.dipTick, DIP_TICKS, context.tick)) return;
  knife.jar = index;
  knife.dipTick = context.tick;
  load(knife, dipMass(tool), jar.rind, context);
  context.events.push({ kind: 'dipped' });
}

function press(knife: KnifeState, setup: KnifeSetup, context: TickContext): void {
  if (knife.down) return;
  const reason = knife.tool === null ? NO_TOOL : whyNoSlice(context);
  if (reason) return refuse(context, reason);
  const [jar, slice] = [setup.jars[knife.jar], sliceOf(knife, context)];
  const lays = knife.smeared && workOf(knife) !== 'scraping';
  const full = lays && jar && slice && whyNotLay(jar, slice, context);
  if (full) refuse(context, full);
  else touchDown(knife, setup, context);
}

function chooseSlice(knife: KnifeState, id: string, context: TickContext): void {
  const item = itemCalled(id, context);
  const reason = item ? whyNotWork(item, context) : NOT_TODAY;
  if (reason) return refuse(context, reason);
  knife.slice = id;
  knife.down = false;
}

function moveDrawer(knife: KnifeState, open: boolean, context: TickContext): void {
  if (knife.drawerOpen === open) return;
  knife.drawerOpen = open;
  knife.show.drawerTick = context.tick;
  knife.down = false;
  context.events.push({ kind: 'drawerSlid' });
}

function take(knife: KnifeState, setup: KnifeSetup, piece: string, context: TickContext): void {
  if (!knife.drawerOpen) return refuse(context, 'The drawer is shut.');
  if (!Object.hasOwn(setup.tuning.cutlery, piece))
    return refuse(context, 'That is not in the drawer.');
  knife.tool = piece;
  load(knife, 0, 0, context);
  context.events.push({ kind: 'cutleryTaken' });
  moveDrawer(knife, false, context);
  feelSpread(knife, setup, context);
}

export function obey(
  knife: KnifeState,
  setup: KnifeSetup,
  command: KnifeCommand,
  context: TickContext,
): void {
  switch (command.type) {
    case 'knife.move': {
      const to = { x: command.x / POSITION_STEPS, y: command.y / POSITION_STEPS };
      return moveTo(knife, setup, to, context);
    }
    case 'knife.press':
      return command.down ? press(knife, setup, context) : void (knife.down = false);
    case 'knife.angle':
      return void (knife.angle = command.steps / ANGLE_STEPS);
    case 'knife.dip':
      return dip(knife, setup, knife.jar, context);
    case 'knife.jar': {
      const index = setup.jars.findIndex(({ id }) => id === command.spread);
      return dip(knife, setup, index, context);
    }
    case 'knife.slice':
      return chooseSlice(knife, command.item, context);
    case 'knife.drawer':
      return setup.tool === null
        ? moveDrawer(knife, command.open, context)
        : refuse(context, 'The drawer is not needed today.');
    case 'knife.take':
      return take(knife, setup, command.piece, context);
  }
}
