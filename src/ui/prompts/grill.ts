import { isSpitting } from '../../kitchen/grill/drip.ts';
import { sideOf } from '../../kitchen/grill/grate.ts';
import { type GrillState, type Piece, SMOKES_FROM } from '../../kitchen/grill/state.ts';
import { perceiveOutdoors } from '../../kitchen/outdoors/percept.ts';
import type { OutdoorsState } from '../../kitchen/outdoors/state.ts';
import { type Prompt, RING_THE_BELL } from './prompt.ts';

/** The coals count as raked once the cooler half has less than this share of the other's heat. */
const RAKED = 0.4;

const atLid = (text: string, does?: string): Prompt => ({ text, hotspot: 'grillLid', does });

function coalsPrompt({ chimney, zones }: GrillState): Prompt | null {
  if (!chimney) return null;
  if (chimney.lightTick === null) return { text: 'Light the chimney', hotspot: 'chimney' };
  if (chimney.pourTick === null) {
    const text =
      chimney.caught === 1 ? 'They have caught. Pour them' : 'Wait for flames at the top';
    return { text, hotspot: 'chimney' };
  }
  return Math.min(...zones) >= RAKED * Math.max(...zones)
    ? { text: 'Drag the coals from right to left, in three strokes', hotspot: 'bed', does: 'tool' }
    : null;
}

function searingPrompt({ pieces, zones, lidOn, lidTick }: GrillState): Prompt {
  const [hot, cool] = zones[0] >= zones[1] ? ['left', 'right'] : ['right', 'left'];
  const onGrate = pieces.filter(({ place }) => place === 'grate');
  const isOverFire = ({ at }: Piece): boolean => sideOf(at) === hot;
  if (lidOn) return atLid('Lift it now and then, to look at the juice');
  if (pieces.some(({ place }) => place === 'board')) return atLid('Put them over the coals', hot);
  if (onGrate.length === 0) return RING_THE_BELL;
  if (onGrate.some(isSpitting)) return atLid('The fat is spitting. To the cool side', cool);
  if (onGrate.every(({ flipTick }) => flipTick === null))
    return atLid('Turn them every few seconds, to see', 'flip');
  if (onGrate.some(isOverFire))
    return atLid('Keep turning. To the cool side when they match the ticket', cool);
  if (lidTick === null) return atLid('Lid on, to cook them through');
  return atLid('Off when the juice runs clear. Until then, lid on', 'take');
}

export function grillPrompt(
  grill: GrillState,
  { gustInSight, windbreakUp }: OutdoorsState,
): Prompt {
  if (gustInSight && !windbreakUp && !grill.lidOn)
    return { text: 'A gust is coming. Windbreak up', hotspot: 'windbreak' };
  const untouched = grill.pieces.every(({ place }) => place === 'board');
  return (untouched ? coalsPrompt(grill) : null) ?? searingPrompt(grill);
}

export function bottlePrompt({ dial, pieces }: GrillState, outdoors: OutdoorsState): Prompt | null {
  if (perceiveOutdoors(outdoors).failing)
    return { text: 'The flame has gone yellow. Change the bottle', hotspot: 'bottle' };
  const untouched = pieces.every(({ place }) => place === 'board');
  return dial === 0 && untouched ? { text: 'Light it. About 7', hotspot: 'grillDial' } : null;
}

export function firePrompt({ grease, towel, lidOn }: GrillState): Prompt | null {
  if (!towel) return null;
  if (grease.flame > 0) return atLid('Fat fire. Lid on');
  if (towel.flame > 0) return { text: 'Spray the towel', hotspot: 'towel' };
  if (lidOn || grease.warmth < SMOKES_FROM) return null;
  return towel.awayTick === null
    ? { text: 'The old fat is smoking. Move the towel', hotspot: 'towel' }
    : atLid('If the fat catches, put the lid on');
}
