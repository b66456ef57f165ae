// Turns a blade's movement into dabs, spaced by distance so that the rate of commands changes nothing.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import { depthInside, distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import type { TickContext } from '../../../sim/state.ts';
import { dabJob, reachOf, workAt } from './blade.ts';
import { scrapeRind, shedRind } from './rind.ts';
import { DIP_TICKS, type KnifeSetup, type KnifeState } from './state.ts';

/** Every rate in Handling is for a dab, so changing this changes them all. */
const DAB_SPACING_TEXELS = 2;

export function isDipping({ dipTick }: KnifeState, tick: number): boolean {
  return dipTick !== null && tick - dipTick < DIP_TICKS;
}

/** `rindShed` is how many bits this dab lets go of. */
function dab(
  knife: KnifeState,
  setup: KnifeSetup,
  at: Point,
  rindShed: number,
  context: TickContext,
): void {
  if (knife.tool === null || knife.drawerOpen || isDipping(knife, context.tick)) return;
  const tool = setup.cutlery[knife.tool]!;
  const reachTexels = reachOf(tool);
  const offGrid =
    Math.max(Math.abs(at.x - 0.5), Math.abs(at.y - 0.5)) > 0.5 + reachTexels / GRID_SIZE;
  const toast = offGrid ? null : context.toastOnPlate();
  if (!toast) return;

  const scraping = workAt(knife.angle, knife.yieldAngle) === 'scraping';
  knife.sliceSeed = toast.slice.seed;
  knife.crossed += DAB_SPACING_TEXELS;
  const onToast = depthInside(toast.outline, at) > -reachTexels / GRID_SIZE;
  if (knife.dipped > 0 && onToast) toast.slice.spreadOn = true;
  context.ops.push({
    kernel: 'brush',
    jobs: [dabJob(toast.face, knife, tool, setup.handling, at)],
  });

  const touch = { at, reachTexels, outline: toast.outline, seed: toast.slice.seed };
  if (scraping) scrapeRind(knife.rind, setup.handling.rindSurvival, touch);
  else shedRind(knife.rind, rindShed, touch);
}

export function press(
  knife: KnifeState,
  setup: KnifeSetup,
  down: boolean,
  context: TickContext,
): void {
  if (knife.down === down) return;
  knife.down = down;
  if (!down) return;
  knife.strokes++;
  knife.sinceDab = 0;
  // Touching down knocks one bit off, so dabbing makes a heap.
  dab(knife, setup, knife.at, 1, context);
}

export function moveTo(
  knife: KnifeState,
  setup: KnifeSetup,
  to: Point,
  context: TickContext,
): void {
  const from = knife.at;
  const grids = distanceBetween(from, to);
  if (grids === 0) return;
  knife.heading = { x: (to.x - from.x) / grids, y: (to.y - from.y) / grids };
  knife.at = to;
  if (!knife.down) return;

  const texels = grids * GRID_SIZE;
  let next = DAB_SPACING_TEXELS - knife.sinceDab;
  for (; next <= texels; next += DAB_SPACING_TEXELS) {
    const at = {
      x: from.x + (knife.heading.x * next) / GRID_SIZE,
      y: from.y + (knife.heading.y * next) / GRID_SIZE,
    };
    dab(
      knife,
      setup,
      at,
      (knife.rind.onBlade * DAB_SPACING_TEXELS) / setup.handling.rindTexels,
      context,
    );
  }
  knife.sinceDab = texels - (next - DAB_SPACING_TEXELS);
}
