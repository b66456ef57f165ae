// Juice and crumbs on the wood. With the food's flesh and what has been wiped up, they are all of its mass.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import type { Job } from '../../../engine/fields/ops.ts';
import { FACTOR_ONE, READING_MAX, readingOf, shareOf } from '../../../engine/math/fixed.ts';
import { dot } from '../../../engine/math/polygon.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Food } from '../../../sim/items/food.ts';
import { emitJob, FLAT_PATTERN } from '../../../sim/sources/pattern.ts';
import type { TickContext } from '../../../sim/state.ts';
import { takeSurface } from '../../../sim/surfaces.ts';
import type { BoardTuning } from '../tuning.ts';
import type { Parting } from './parting.ts';
import type { BoardState } from './state.ts';
import type { Work } from './work.ts';

/** The mass of a texel of whole food. It is small, so that many foods' worth can be spilt in one place. */
export const WHOLE_FLESH = 1 / 16;
/** From this wetness up, what a food leaves is juice. */
const JUICY_FROM = 0.25;
/** The little that a clean cut sheds runs for this share of the time. */
const SEEPING = 0.1;
const GRAIN = { ...FLAT_PATTERN, blotches: 14, blotchDepth: 0.8 };

export function isJuicy({ wetness }: Food): boolean {
  return wetness >= JUICY_FROM;
}

export function newSpill(context: TickContext): BoardState['spill'] {
  const surface = takeSurface('spill', context);
  const grain = emitJob(surface, GRAIN, seedFor(context.seed, 'grain'));
  context.ops.push({ kernel: 'emit', jobs: [grain] });
  return { surface, of: null, stillTick: 0 };
}

/** The cloth takes it as crumb takes butter. */
export function wipe({ spill }: BoardState, { ops }: TickContext): void {
  const all = { melting: READING_MAX, capacity: READING_MAX };
  ops.push({ kernel: 'melt', jobs: [{ surface: spill.surface, ...all }] });
  spill.of = null;
  spill.stillTick = 0;
}

/** A piece's numbers before and after, in the surface that has them. */
export type Numbering = Pick<Job<'cut'>, 'surface' | 'piece' | 'parted'>;

export function cutField(
  { line }: Parting,
  numbering: Numbering,
  squashed: number,
  { whole, mirrored, gridMetres }: Work,
  board: BoardState,
  { shed, squeeze, juice }: BoardTuning,
  context: TickContext,
): void {
  const { spill } = board;
  if (spill.of !== null && spill.of !== whole.id) wipe(board, context);
  spill.of = whole.id;
  if (isJuicy(whole))
    spill.stillTick = Math.max(
      spill.stillTick,
      context.tick + secondsToTicks(juice.seconds * lerp(SEEPING, 1, squashed)),
    );
  const toFirstTexel = dot(line.normal, { x: 0.5, y: 0.5 });
  const job = {
    ...numbering,
    beneath: spill.surface,
    normalX: Math.round(line.normal.x * FACTOR_ONE),
    normalY: Math.round(line.normal.y * FACTOR_ONE),
    offset: Math.round((line.offset * GRID_SIZE - toFirstTexel) * FACTOR_ONE),
    shed: shareOf(isJuicy(whole) ? shed.wet : lerp(shed.dry, 1, squashed)),
    squeezed: shareOf(squeeze.share * squashed * whole.wetness),
    steepness: shareOf(gridMetres / GRID_SIZE / squeeze.reachMetres),
    mirrorX: Number(mirrored.x),
    mirrorY: Number(mirrored.y),
  };
  context.ops.push({ kernel: 'cut', jobs: [job] });
}

export function stepSpill(
  { spill }: BoardState,
  { juice }: BoardTuning,
  context: TickContext,
): void {
  if (context.tick >= spill.stillTick) return;
  const job = {
    surface: spill.surface,
    film: readingOf(juice.film * WHOLE_FLESH),
    spreading: shareOf(juice.spreading),
    slope: shareOf(juice.slope),
  };
  for (const back of [0, 1]) context.ops.push({ kernel: 'trickle', jobs: [{ ...job, back }] });
}
