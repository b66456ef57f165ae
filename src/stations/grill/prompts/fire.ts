// Making the fire and keeping it, and the fires that are not wanted.
import type { DayScene } from '../../../game/plan.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { slotHotspot } from '../../../recipe/controls.ts';
import { isUnderWay, secondsToTicks } from '../../../sim/clock.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { seenOf } from '../../../sim/percept.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { RULES } from '../rules/grill.ts';
import { sidesOfFire, unrakedRow } from '../rules/heap.ts';
import { glowOf } from '../rules/sensing.ts';
import { GRATE, type GrillSetup, type GrillState, hasCoals } from '../state.ts';

export const BED = slotHotspot(GRATE);
/** A stroke ends just past the middle, so many grid widths from the rim. */
const STROKE_GRIDS = 0.54;
/** Below this glow they want fanning, though not without a pause. */
const DYING = 0.45;
const BETWEEN_WAFTS_TICKS = secondsToTicks(3);
/** The dial's setting on the usual burner, and how far from it will do. */
const GAS = { usual: 7, forBread: 4, leeway: 2 };

export const atLid = (text: string): Prompt => ({ text, hotspot: 'grillLid' });

/** Until there is a fire. */
export function lightingPrompt(
  { chimney, dial }: GrillState,
  { fuel }: GrillSetup,
  food: Food,
): Prompt | null {
  if (!chimney) {
    const usual = is(food, 'slice') ? GAS.forBread : GAS.usual;
    const level = Math.min(Math.round(usual / fuel.strength), FULL_OUTPUT);
    const verb = dial === 0 ? 'Light it' : `Turn it ${dial < level ? 'up' : 'down'}`;
    const text = `${verb}. About ${level}`;
    return Math.abs(dial - level) <= GAS.leeway ? null : { text, hotspot: 'grillDial', level };
  }
  if (chimney.lightTick === null) return { text: 'Light the chimney', hotspot: 'chimney' };
  if (chimney.pourTick !== null) return null;
  const when: Prompt['when'] = (percept) => seenOf(RULES, percept).caught === 1;
  return { text: 'Pour the coals, once flames reach the top', hotspot: 'chimney', when };
}

export function rakingPrompt(grill: GrillState): Prompt | null {
  const y = unrakedRow(grill);
  if (y === null) return null;
  const { hot, cool } = sidesOfFire(grill);
  const along = cool === 'right' ? [1, 1 - STROKE_GRIDS] : [0, STROKE_GRIDS];
  return {
    text: `Drag all the coals over to the ${hot}`,
    hotspot: BED,
    does: 'tool',
    path: () => along.map((x) => ({ x, y })),
  };
}

export function fanningPrompt(
  grill: GrillState,
  setup: GrillSetup,
  { kitchen }: DayScene,
): Prompt | null {
  const isDying = hasCoals(grill) && glowOf(grill, setup) < DYING;
  return isDying && !isUnderWay(grill.fanTick, BETWEEN_WAFTS_TICKS, kitchen.tick)
    ? { text: 'The coals are fading. Fan them', hotspot: 'fan' }
    : null;
}

export function fatFirePrompt({ grease, towel }: GrillState): Prompt | null {
  if (!towel) return null;
  if (grease.flame > 0) return atLid('Fat fire. Lid on');
  if (towel.flame > 0) return { text: 'The towel is alight. Spray it', hotspot: 'towel' };
  const isNear = towel.awayTick === null && towel.left > 0;
  return isNear ? { text: 'Move the towel away from the fire', hotspot: 'towel' } : null;
}
