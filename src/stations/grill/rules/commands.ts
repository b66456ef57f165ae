import { pointOf } from '../../../sim/grid-steps.ts';
import { refuse } from '../../../sim/events.ts';
import { carry, flip } from '../../../sim/items/handling.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import { turnDial } from '../../../sim/sources/burner.ts';
import type { TickContext } from '../../../sim/state.ts';
import { GRATE, type GrillCommand, type GrillSetup, type GrillState } from '../state.ts';
import {
  canWorkCoals,
  fanCoals,
  isUncovered,
  lightChimney,
  moveTowel,
  pourChimney,
  spray,
} from './fire-commands.ts';
import { piecesAt, piecesInHand, rowOn } from './pieces.ts';
import { aimRake } from './rake.ts';

function workPieces(
  grill: GrillState,
  setup: GrillSetup,
  command: Extract<GrillCommand, { piece: unknown }>,
  context: TickContext,
): void {
  const piece = command.piece === null ? null : piecesAt(setup, context)[command.piece];
  if (piece === undefined) return refuse(context, 'There are not that many.');
  if (command.type === 'grill.choose') return void (grill.chosen = piece?.id ?? null);
  if (!isUncovered(grill, context)) return;
  const meant = piece ? [piece] : piecesInHand(setup, context);
  const heard = context.events.length;
  meant.forEach((item, index) => {
    // When all are moved, those still to come are in nobody's way.
    const ignoring = meant.slice(index);
    if (command.type === 'grill.move') carry(item, GRATE, context, { at: pointOf(command) });
    else if (command.type === 'grill.side')
      carry(item, GRATE, context, { at: rowOn(command.side, item, context), ignoring });
    else if (item.slot !== GRATE) return;
    else if (command.type === 'grill.flip') flip(item, context);
    else carry(item, PLATE, context);
  });
  // Six at once make one sound.
  context.events.splice(heard + 1);
}

function moveLid(grill: GrillState, on: boolean, context: TickContext): void {
  if (grill.lidOn === on) return;
  grill.lidOn = on;
  grill.show.lidTick = context.tick;
  grill.rake.down = false;
  grill.rake.path.length = 0;
  context.events.push({ kind: 'lidMoved' });
}

export function obey(
  grill: GrillState,
  setup: GrillSetup,
  command: GrillCommand,
  context: TickContext,
): void {
  switch (command.type) {
    case 'grill.light':
      return lightChimney(grill, context);
    case 'grill.pour':
      return pourChimney(grill, setup, context);
    case 'grill.rake':
      if (command.down && !canWorkCoals(grill, context)) return;
      return aimRake(grill.rake, { ...pointOf(command), down: command.down });
    case 'grill.fan':
      return fanCoals(grill, setup, context);
    case 'grill.dial':
      if (grill.chimney) return refuse(context, 'Coals have no dial.');
      return turnDial(grill, command.level, context);
    case 'grill.lid':
      return moveLid(grill, command.on, context);
    case 'grill.spray':
      return spray(grill, setup, command.at, context);
    case 'grill.towel':
      return moveTowel(grill, context);
    default:
      return workPieces(grill, setup, command, context);
  }
}
