import type { Point } from '../../../engine/math/geometry.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import type { CommandFor } from '../../../sim/commands.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import {
  canWorkCoals,
  fanCoals,
  isUncovered,
  lightChimney,
  moveTowel,
  pourChimney,
  spray,
} from './fire-commands.ts';
import { nearestFreeSpot, rowOn } from './grate.ts';
import { aimRake } from './rake.ts';
import type { GrillSetup } from './setup.ts';
import { GRILL_TICKS, type GrillState, type Piece, type PiecePlace } from './state.ts';

type GrillCommand = CommandFor<'grill'>;

/** A piece that is moved leaves its fat behind. */
function carry(piece: Piece, place: PiecePlace, at: Point, context: TickContext): void {
  if (place === piece.place && at.x === piece.at.x && at.y === piece.at.y) return;
  if (place !== piece.place) context.events.push({ kind: place === 'grate' ? 'foodIn' : 'landed' });
  piece.from = { place: piece.place, at: piece.at };
  piece.place = place;
  piece.at = at;
  piece.moveTick = context.tick;
  piece.drip = 0;
  piece.flare = 0;
}

function lay(
  inTheWay: readonly Piece[],
  setup: GrillSetup,
  piece: Piece,
  to: Point,
  context: TickContext,
): void {
  const spot = nearestFreeSpot(inTheWay, setup, to);
  if (spot) carry(piece, 'grate', spot, context);
  else refuse(context, 'There is no room on the grate.');
}

function flip(piece: Piece, context: TickContext): void {
  if (piece.place !== 'grate' || isUnderWay(piece.flipTick, GRILL_TICKS.flip, context.tick)) return;
  piece.flipped = !piece.flipped;
  piece.flipTick = context.tick;
  context.events.push({ kind: 'flipped' });
}

function workPieces(
  grill: GrillState,
  setup: GrillSetup,
  command: Extract<GrillCommand, { piece: unknown }>,
  context: TickContext,
): void {
  if (command.piece !== null && command.piece >= grill.pieces.length)
    return refuse(context, 'There are not that many.');
  if (command.type === 'grill.choose') return void (grill.chosen = command.piece);
  if (!isUncovered(grill, context)) return;
  const allServed = grill.pieces.every(({ place }) => place === 'plate');
  const heard = context.events.length;
  grill.pieces.forEach((piece, index) => {
    // "All" leaves alone those that have been taken off, until every one has.
    const meant =
      command.piece === null ? piece.place !== 'plate' || allServed : command.piece === index;
    if (!meant) return;
    // When all are moved, those still to come are in nobody's way.
    const inTheWay =
      command.piece === null ? grill.pieces.slice(0, index) : grill.pieces.toSpliced(index, 1);
    if (command.type === 'grill.move') lay(inTheWay, setup, piece, pointOf(command), context);
    if (command.type === 'grill.side')
      lay(inTheWay, setup, piece, rowOn(command.side, index, setup), context);
    if (command.type === 'grill.flip') flip(piece, context);
    if (command.type === 'grill.take' && piece.place === 'grate')
      carry(piece, 'plate', piece.at, context);
  });
  // Six at once make one sound.
  context.events.splice(heard + 1);
}

function moveLid(grill: GrillState, on: boolean, context: TickContext): void {
  if (grill.lidOn === on) return;
  grill.lidOn = on;
  grill.lidTick = context.tick;
  grill.rake.down = false;
  grill.rake.path.length = 0;
  context.events.push({ kind: 'lidMoved' });
}

export function commandGrill(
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
      return fanCoals(grill, context);
    case 'grill.dial':
      if (grill.chimney) return refuse(context, 'Coals have no dial.');
      if (grill.dial !== command.level) context.events.push({ kind: 'dialTurned' });
      grill.dial = command.level;
      return;
    case 'grill.lid':
      return moveLid(grill, command.on, context);
    case 'grill.spray':
      return spray(grill, command.at, context);
    case 'grill.towel':
      return moveTowel(grill, context);
    default:
      return workPieces(grill, setup, command, context);
  }
}
