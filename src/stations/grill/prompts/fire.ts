// Making the fire and keeping it, and the fires that are not wanted.
import type { DayScene } from '../../../game/plan.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { slotHotspot } from '../../../recipe/controls.ts';
import { isUnderWay, secondsToTicks } from '../../../sim/clock.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { glowOf } from '../rules/sensing.ts';
import {
  GRATE,
  type GrateSide,
  type GrillSetup,
  type GrillState,
  hasCoals,
  RAKED_ROWS,
} from '../state.ts';

export const BED = slotHotspot(GRATE);
/** A row counts as raked once it has less than this share of the hot side's heat. */
const RAKED = 0.3;
/** Unraked coals lie about evenly, and the right is the hot side only if the left has less than this share. */
const HEAPED_RIGHT = 0.8;
/** A stroke ends just past the middle, so many grid widths from the rim. */
const STROKE_GRIDS = 0.54;
/** Below this glow they want fanning, though not without a pause. */
const DYING = 0.45;
const BETWEEN_WAFTS_TICKS = secondsToTicks(3);
/** The dial's setting on the usual burner, and how far from it will do. */
const GAS = { usual: 7, forBread: 4, leeway: 2 };

export const atLid = (text: string): Prompt => ({ text, hotspot: 'grillLid' });

export function sidesOfFire({ zones }: GrillState): { hot: GrateSide; cool: GrateSide } {
  return zones[0] < HEAPED_RIGHT * zones[1]
    ? { hot: 'right', cool: 'left' }
    : { hot: 'left', cool: 'right' };
}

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
  const when = (): boolean => chimney.caught === 1;
  return { text: 'Pour the coals, once flames reach the top', hotspot: 'chimney', when };
}

export function rakingPrompt(grill: GrillState): Prompt | null {
  if (!hasCoals(grill)) return null;
  const { hot, cool } = sidesOfFire(grill);
  const rows = grill.show.rows[cool];
  const fullest = Math.max(...rows);
  if (fullest < RAKED * Math.max(...grill.zones)) return null;
  const y = RAKED_ROWS[rows.indexOf(fullest)] ?? RAKED_ROWS[0];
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
