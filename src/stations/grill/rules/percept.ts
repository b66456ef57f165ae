import type { Picture } from '../../../engine/fields/summary.ts';
import { isSpitting } from './drip.ts';
import { sideOf } from './grate.ts';
import {
  type GrateSide,
  type GrillState,
  type Kindling,
  type PiecePlace,
  sidesUpperFirst,
  SMOKES_FROM,
} from './state.ts';

export interface PiecePercept {
  readonly place: PiecePlace;
  readonly side: GrateSide;
  readonly flipped: boolean;
  /** Whether its fat is spitting or alight. */
  readonly fatWarning: boolean;
  /** How golden its juice is, and the browning of its upper side. Null under the lid. */
  readonly juice: number | null;
  readonly picture: Picture | null;
}

export type FireSign = 'quiet' | 'smoking' | 'alight';

export interface GrillPercept {
  /** How far up the chimney the coals have caught. Null with no chimney. */
  readonly caught: number | null;
  readonly dial: number;
  readonly raking: boolean;
  readonly lidOn: boolean;
  readonly pieces: readonly PiecePercept[];
  readonly grease: FireSign;
  /** Null when there is none by the fire. */
  readonly towel: FireSign | null;
}

const JUICE_SHADES = 10;

function signOf({ warmth, flame }: Kindling): FireSign {
  if (flame > 0) return 'alight';
  return warmth >= SMOKES_FROM ? 'smoking' : 'quiet';
}

export function perceiveGrill(
  grill: GrillState,
  browningOf: (surface: number) => Picture | null,
): GrillPercept {
  const { chimney, rake, lidOn, towel } = grill;
  return {
    caught: chimney?.caught ?? null,
    dial: grill.dial,
    raking: rake.down || rake.path.length > 0,
    lidOn,
    pieces: grill.pieces.map((piece) => ({
      place: piece.place,
      side: sideOf(piece.at),
      flipped: piece.flipped,
      fatWarning: isSpitting(piece) || piece.flare > 0,
      // Rounded down, so that "golden" is never said of juice that is not.
      juice: lidOn ? null : Math.floor(piece.juice * JUICE_SHADES) / JUICE_SHADES,
      picture: browningOf(sidesUpperFirst(piece)[0]),
    })),
    grease: signOf(grill.grease),
    towel: towel?.awayTick === null ? signOf(towel) : null,
  };
}
