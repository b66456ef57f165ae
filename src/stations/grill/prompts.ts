import { itemHotspot, slotHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { is } from '../../sim/items/food.ts';
import { type Item, itemsOf } from '../../sim/items/item.ts';
import { PLATE } from '../../sim/items/slot.ts';
import type { DayScene } from '../../game/plan.ts';
import { AS_STEPS, type Prompt, type StationPrompts } from '../../prompts/prompt.ts';
import { isSpitting, spotUnder } from './rules/drip.ts';
import { piecesInHand, sideOf } from './rules/pieces.ts';
import { glowOf } from './rules/sensing.ts';
import {
  BOARD,
  GRATE,
  type Grilling,
  type GrillSetup,
  type GrillState,
  SMOKES_FROM,
} from './state.ts';

/** The coals count as raked once the cooler half has less than this share of the other's heat. */
const RAKED = 0.4;
/** Below this glow they want fanning. */
const DYING = 0.3;
const BED = slotHotspot(GRATE);

const atLid = (text: string): Prompt => ({ text, hotspot: 'grillLid' });

function firePrompt({ portion }: Task, grill: GrillState): Prompt | null {
  const { chimney, zones, dial } = grill;
  const level = is(portion.food, 'slice') ? 4 : 7;
  if (!chimney) return dial > 0 ? null : { text: `Light it. About ${level}`, hotspot: 'grillDial' };
  if (chimney.lightTick === null) return { text: 'Light the chimney', hotspot: 'chimney' };
  if (chimney.pourTick === null) {
    return chimney.caught === 1
      ? { text: 'They have caught. Pour them', hotspot: 'chimney' }
      : { text: 'Wait for flames at the top', hotspot: 'chimney', when: () => true };
  }
  if (grill.spots.length === 0 && Math.min(...zones) >= RAKED * Math.max(...zones))
    return {
      text: 'Drag the coals from right to left, in three strokes',
      hotspot: BED,
      does: 'tool',
    };
  return glowOf(grill) < DYING ? { text: 'The coals are dying. Fan them', hotspot: 'fan' } : null;
}

/** For the pieces that are on the grate, with the lid off. */
function searingPrompt(
  { wanted, isLast }: Task<Grilling>,
  pieces: readonly Item[],
  last: Item,
  grill: GrillState,
): Prompt {
  const { zones, show } = grill;
  const cool = zones[0] >= zones[1] ? 'right' : 'left';
  const hasMiddle = wanted.core !== undefined || wanted.through === true;
  const isSinceLaid = (tick: number | null): boolean => (tick ?? -1) > (last.show.from?.tick ?? -1);
  // Words above the furthest piece cover none of them.
  const hotspot = itemHotspot(last.id);
  const fat = grill.spots.some(({ flare }) => flare > 0) ? 'alight' : 'spitting';
  if (pieces.some((item) => isSpitting(spotUnder(item, grill))))
    return { text: `The fat is ${fat}. To the cool side`, hotspot, does: cool };
  if (!pieces.some(({ flipTick }) => isSinceLaid(flipTick)))
    return {
      text: `Turn ${pieces.length > 1 ? 'them' : 'it'} every few seconds, to see`,
      hotspot,
      does: 'flip',
    };
  if (!hasMiddle || pieces.some((item) => sideOf(item) !== cool)) {
    const hasSwatch = isLast && wanted.browning !== undefined;
    const text = `Keep turning until both sides ${hasSwatch ? 'match the ticket' : 'have some colour'}`;
    return { text, hotspot, does: hasMiddle ? cool : 'take', when: () => true };
  }
  if (!isSinceLaid(show.lidTick)) return atLid('Lid on, to cook the middle');
  const sign = wanted.core === undefined ? 'the juice turns golden' : 'a poke feels right';
  return { text: `Lid on again, until ${sign}`, hotspot, does: 'take', when: () => true };
}

function grillPrompt(
  task: Task<Grilling>,
  grill: GrillState,
  setup: GrillSetup,
  scene: DayScene,
): Prompt | null {
  const items = itemsOf(task.portion.name, scene);
  const onGrate = items.filter(({ slot }) => slot === GRATE);
  const sign = task.wanted.core === undefined ? 'look at the juice' : 'poke it';
  if (grill.lidOn)
    return atLid(onGrate.length > 0 ? `Lift it now and then, to ${sign}` : 'Lift the lid');
  const fire = firePrompt(task, grill);
  if (fire) return fire;
  const waiting = items.find(
    ({ slot, cooked }) => slot !== GRATE && !(slot === PLATE && cooked['grill']),
  );
  const last = onGrate.at(-1);
  if (!waiting) return last ? searingPrompt(task, onGrate, last, grill) : null;
  const text = `Put ${items.length > 1 ? 'them' : 'it'} over the fire`;
  return piecesInHand(setup, scene).includes(waiting)
    ? { text, hotspot: BED, does: grill.zones[0] >= grill.zones[1] ? 'left' : 'right' }
    : { text, hotspot: itemHotspot(waiting.id), does: 'carry', to: GRATE };
}

function fatFirePrompt({ grease, towel, lidOn }: GrillState): Prompt | null {
  if (!towel) return null;
  if (grease.flame > 0) return atLid('Fat fire. Lid on');
  if (towel.flame > 0) return { text: 'Spray the towel', hotspot: 'towel' };
  if (lidOn || grease.warmth < SMOKES_FROM) return null;
  return towel.awayTick === null
    ? { text: 'The old fat is smoking. Move the towel', hotspot: 'towel' }
    : { ...atLid('If the fat catches, put the lid on'), when: () => true };
}

export const PROMPTS: StationPrompts<GrillSetup, GrillState, Grilling> = {
  steps: { grill: { slot: () => BOARD, prompt: grillPrompt } },
  lessons: { grilling: () => AS_STEPS, bottles: () => AS_STEPS, fires: () => AS_STEPS },
  warning: fatFirePrompt,
};
