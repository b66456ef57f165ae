// Past a point a piece renders fat. Over fierce heat that spits, and then flares again and again.
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import type { Doneness } from '../../../sim/cues.ts';
import type { TickContext } from '../../../sim/state.ts';
import type { GrillSetup } from './setup.ts';
import { DRIP_SPITS_FROM, type GrillState, type Piece } from './state.ts';

/** Fat burns off quietly below the first of these levels, and is fiercest from the second. */
const FLARING_LEVELS = [3, 7] as const;
const FLARE_SECONDS = 1.2;
const DRAINS_SECONDS = 1;

export function lowerDoneness({ doneness: [front, back], flipped }: Piece): Doneness {
  return flipped ? front : back;
}

export function isSpitting({ drip }: Piece): boolean {
  return drip >= DRIP_SPITS_FROM;
}

export function flareUp(grill: GrillState, piece: Piece, context: TickContext): void {
  piece.flare = 1;
  grill.flares++;
  context.events.push({ kind: 'flared' });
}

/** `level` is the heat beneath it, on the 0..10 scale. */
export function stepDrip(
  grill: GrillState,
  { food }: GrillSetup,
  piece: Piece,
  level: number,
  context: TickContext,
): void {
  const wasSpitting = isSpitting(piece);
  const fierceness = progress(level, ...FLARING_LEVELS);
  const renders = piece.place === 'grate' && lowerDoneness(piece).browning > food.rendersFrom;
  // The lid starves flames of air.
  const gathers = renders && fierceness > 0 && !grill.lidOn;
  piece.drip = Math.max(
    0,
    piece.drip + TICK_SECONDS * (gathers ? food.fat * fierceness : -1 / DRAINS_SECONDS),
  );
  piece.flare = grill.lidOn ? 0 : Math.max(0, piece.flare - TICK_SECONDS / FLARE_SECONDS);
  if (!wasSpitting && isSpitting(piece)) context.events.push({ kind: 'fatSpits' });
  if (piece.drip < 1) return;
  piece.drip = DRIP_SPITS_FROM;
  flareUp(grill, piece, context);
}
