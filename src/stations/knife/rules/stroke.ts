// Turns a blade's movement into dabs, spaced by distance so that the rate of commands changes nothing.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import type { Job } from '../../../engine/fields/ops.ts';
import { depthInside, distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import { type Coat, foodOf, outlinesOf, upperFace } from '../../../sim/items/item.ts';
import type { TickContext } from '../../../sim/state.ts';
import { DIP_TICKS, type KnifeSetup, type KnifeState } from '../state.ts';
import { dabJob, NO_HARM, reachOf, toolOf, workOf } from './blade.ts';
import { noteDab } from './causes.ts';
import { beginCoat } from './coats.ts';
import { scrapeRind, shedRind } from './rind.ts';
import { sliceOf, upperCoats } from './slices.ts';

/** Every rate in Handling is for a dab, so changing this changes them all. */
const DAB_SPACING_TEXELS = 2;

/** `rindShed` is how many bits the dab lets go of. */
type Dab = (at: Point, rindShed: number) => void;

/** A dab moves each of `coats`, and harms the crumb through whatever lies between. */
function jobsFor(dab: Job<'brush'>, coats: Coat[], cloth: number, own?: string): Job<'brush'>[] {
  const jobs = coats.map(({ surface, of }) => ({
    ...dab,
    surface,
    ...(surface !== dab.surface && NO_HARM),
    ...(of !== own && { blade: cloth, capacity: 0 }),
  }));
  const harms = dab.tear + dab.crush + dab.lift + dab.gouge > 0;
  return harms && coats[0]?.surface !== dab.surface ? [{ ...dab, flow: 0 }, ...jobs] : jobs;
}

/** Null while the blade is touching nothing. */
function dabber(knife: KnifeState, setup: KnifeSetup, context: TickContext): Dab | null {
  const [tool, slice] = [toolOf(knife, setup), sliceOf(knife, context)];
  if (!tool || !slice || knife.drawerOpen || isUnderWay(knife.dipTick, DIP_TICKS, context.tick))
    return null;
  const { handling } = setup.tuning;
  const jar = setup.jars[knife.jar];
  const [outline = []] = outlinesOf(slice, foodOf(slice, context));
  const reachTexels = reachOf(tool);
  const scraping = workOf(knife) === 'scraping';
  return (at, rindShed) => {
    const reach = reachTexels / GRID_SIZE;
    if (Math.max(Math.abs(at.x - 0.5), Math.abs(at.y - 0.5)) > 0.5 + reach) return;
    knife.show.crossed += DAB_SPACING_TEXELS;
    if (depthInside(outline, at) <= -reach) return;
    knife.slice = slice.id;
    slice.fresh = false;
    if (!scraping && jar && knife.smeared) beginCoat(knife, jar, slice, context);

    // An edge takes every coat with it. The flat of the blade rides on all but its own.
    const all = upperCoats(slice);
    const coats = scraping ? all : all.slice(-1).filter(({ of }) => of === jar?.id);
    const meetsOwn = coats.some(({ of }) => of === jar?.id);
    knife.smeared ||= meetsOwn;
    const dab = dabJob(upperFace(slice), knife, tool, handling, at);
    noteDab(slice, dab, knife, tool, setup);
    for (const job of jobsFor(dab, coats, knife.cloth, jar?.id))
      context.ops.push({ kernel: 'brush', jobs: [job] });

    const { rindSurvival, rindPicking, rindScatter } = handling;
    const touch = { slice, outline, at, reachTexels };
    if (scraping) scrapeRind(knife.rind, jar?.rind ? rindSurvival : 0, rindPicking, touch);
    else if (meetsOwn) shedRind(knife.rind, rindShed, rindScatter, touch);
  };
}

export function touchDown(knife: KnifeState, setup: KnifeSetup, context: TickContext): void {
  knife.down = true;
  knife.strokes++;
  knife.sinceDab = 0;
  // Touching down knocks one bit off, so dabbing makes a heap.
  dabber(knife, setup, context)?.(knife.at, 1);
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

  const dab = dabber(knife, setup, context);
  const texels = grids * GRID_SIZE;
  let next = DAB_SPACING_TEXELS - knife.sinceDab;
  for (; next <= texels; next += DAB_SPACING_TEXELS) {
    const at = {
      x: from.x + (knife.heading.x * next) / GRID_SIZE,
      y: from.y + (knife.heading.y * next) / GRID_SIZE,
    };
    dab?.(at, (knife.rind.onBlade * DAB_SPACING_TEXELS) / setup.tuning.handling.rindTexels);
  }
  knife.sinceDab = texels - (next - DAB_SPACING_TEXELS);
}
