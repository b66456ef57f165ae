// Lighting the coals, and what can be done about a fire.
import { addWater, lightNode, nodeAt } from '../../../fire/core.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import { refuse } from '../../../sim/events.ts';
import type { TickContext } from '../../../sim/state.ts';
import { changeBed, pourCoals } from './bed.ts';
import { flareUp, isSpitting } from './drip.ts';
import { BED, CHIMNEY_COALS, GREASE, PAPER, TOWEL } from './fire-network.ts';
import { isBurning } from './fire.ts';
import { blacken, itemsByTheFire } from './soot.ts';
import {
  GRILL_TICKS,
  type GrillSetup,
  type GrillState,
  hasCoals,
  type SprayTarget,
} from '../state.ts';

const NO_COALS = 'This grill burns gas.';
const NO_TOWEL = 'There is no tea towel out today.';
export const LID_ON = 'The lid is on.';

/** Whether the grate is open. If not, it says so. */
export function isUncovered({ lidOn }: GrillState, context: TickContext): boolean {
  if (lidOn) refuse(context, LID_ON);
  return !lidOn;
}

export function canWorkCoals(grill: GrillState, context: TickContext): boolean {
  if (hasCoals(grill)) return isUncovered(grill, context);
  refuse(context, grill.chimney ? 'Pour the coals in first.' : NO_COALS);
  return false;
}

export function lightChimney({ chimney, fire }: GrillState, context: TickContext): void {
  if (!chimney) return refuse(context, NO_COALS);
  if (chimney.lightTick !== null) return;
  chimney.lightTick = context.tick;
  lightNode(fire, PAPER);
  context.events.push({ kind: 'chimneyLit' });
}

export function pourChimney(grill: GrillState, setup: GrillSetup, context: TickContext): void {
  const { chimney, fire } = grill;
  if (!chimney) return refuse(context, NO_COALS);
  if (chimney.pourTick !== null || !isUncovered(grill, context)) return;
  if (chimney.caught === 0) return refuse(context, 'None of the coals has caught yet.');
  chimney.pourTick = context.tick;
  for (const node of [PAPER, ...CHIMNEY_COALS]) nodeAt(fire, node).fuel = 0;
  lightNode(fire, BED);
  pourCoals(grill, setup, chimney.caught, context);
  context.events.push({ kind: 'poured' });
}

/** It also brings a doused bed back, once that has dried. */
export function fanCoals(grill: GrillState, { tuning }: GrillSetup, context: TickContext): void {
  if (!canWorkCoals(grill, context) || isUnderWay(grill.fanTick, GRILL_TICKS.fan, context.tick))
    return;
  grill.fanTick = context.tick;
  lightNode(grill.fire, BED);
  if (isBurning(grill, BED)) changeBed(grill, tuning.coals.fanned, context);
  context.events.push({ kind: 'fanned' });
}

/** Water never puts burning fat out. Wherever in the bowl it is aimed, it throws the fire wider. */
function sprayBowl(
  grill: GrillState,
  { tuning }: GrillSetup,
  at: SprayTarget,
  context: TickContext,
): void {
  const alight = isBurning(grill, GREASE) || grill.spots.some(({ flare }) => flare > 0);
  if (alight) {
    grill.thrownTick = context.tick;
    grill.waterOnFat++;
    for (const item of itemsByTheFire(context)) blacken(item, 'water', tuning.soot.water, context);
    for (const spot of grill.spots.filter(isSpitting)) flareUp(grill, spot, context);
    context.events.push({ kind: 'fireThrown' });
  } else if (at === 'coals' && hasCoals(grill)) {
    addWater(grill.fire, BED, tuning.water.onCoals);
    changeBed(grill, tuning.coals.sprayed, context);
  }
}

export function spray(
  grill: GrillState,
  setup: GrillSetup,
  at: SprayTarget,
  context: TickContext,
): void {
  if (!grill.towel) return refuse(context, 'There is no spray bottle out today.');
  if (at !== 'towel' && !isUncovered(grill, context)) return;
  if (isUnderWay(grill.spray?.tick ?? null, GRILL_TICKS.spray, context.tick)) return;
  grill.spray = { tick: context.tick, at };
  context.events.push({ kind: 'sprayed' });
  if (at !== 'towel') return sprayBowl(grill, setup, at, context);
  addWater(grill.fire, TOWEL, setup.tuning.water.onTowel);
}

export function moveTowel(grill: GrillState, context: TickContext): void {
  if (!grill.towel) return refuse(context, NO_TOWEL);
  if (isBurning(grill, TOWEL)) return refuse(context, 'It is on fire. Spray it.');
  if (grill.towel.awayTick !== null) return;
  grill.towel.awayTick = context.tick;
  context.events.push({ kind: 'towelMoved' });
}
