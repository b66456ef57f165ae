import { isSpitting } from '../rules/drip.ts';
import { sideOf } from '../rules/grate.ts';
import { type GrillState, type Piece, SMOKES_FROM } from '../rules/state.ts';
import { perceiveOutdoors } from '../../outdoors/rules/percept.ts';
import type { OutdoorsState } from '../../outdoors/rules/state.ts';
import { type Prompt, RING_THE_BELL } from '../../../ui/prompts/prompt.ts';

/** The coals count as raked once the cooler half has less than this share of the other's heat. */
const RAKED = 0.4;

const atLid = (text: string): Prompt => ({ text, hotspot: 'grillLid' });

function coalsPrompt({ chimney, zones }: GrillState): Prompt | null {
  if (!chimney) return null;
  if (chimney.lightTick === null) return { text: 'Light the chimney', hotspot: 'chimney' };
  if (chimney.pourTick === null) {
    return chimney.caught === 1
      ? { text: 'They have caught. Pour them', hotspot: 'chimney' }
      : { text: 'Wait for flames at the top', hotspot: 'chimney', later: true };
  }
  return Math.min(...zones) >= RAKED * Math.max(...zones)
    ? { text: 'Drag the coals from right to left, in three strokes', hotspot: 'bed', does: 'tool' }
    : null;
}

function searingPrompt({ pieces, zones, lidOn, lidTick }: GrillState): Prompt {
  const [hot, cool] = zones[0] >= zones[1] ? ['left', 'right'] : ['right', 'left'];
  const onGrate = pieces.filter(({ place }) => place === 'grate');
  const isOverFire = ({ at }: Piece): boolean => sideOf(at) === hot;
  // Words above the furthest piece cover none of them.
  const hotspot = `piece:${pieces.findLastIndex(({ place }) => place === 'grate')}`;
  if (lidOn) return atLid('Lift it now and then, to look at the juice');
  if (pieces.some(({ place }) => place === 'board'))
    return { text: 'Put them over the fire', hotspot: 'bed', does: hot };
  if (onGrate.length === 0) return RING_THE_BELL;
  if (onGrate.some(isSpitting))
    return { text: 'The fat is spitting. To the cool side', hotspot, does: cool };
  if (onGrate.every(({ flipTick }) => flipTick === null))
    return { text: 'Turn them every few seconds, to see', hotspot, does: 'flip' };
  if (onGrate.some(isOverFire))
    return {
      text: 'Keep turning until both sides match the ticket',
      hotspot,
      does: cool,
      later: true,
    };
  if (lidTick === null) return atLid('Lid on, to cook them through');
  return { text: 'Lid on again, until the juice turns golden', hotspot, does: 'take', later: true };
}

export function grillPrompt(
  grill: GrillState,
  { gustInSight, windbreakUp }: OutdoorsState,
): Prompt {
  const untouched = grill.pieces.every(({ place }) => place === 'board');
  const lighting = untouched ? coalsPrompt(grill) : null;
  if (lighting) return lighting;
  return gustInSight && !windbreakUp && !grill.lidOn
    ? { text: 'A gust is coming. Windbreak up', hotspot: 'windbreak' }
    : searingPrompt(grill);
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
    : { ...atLid('If the fat catches, put the lid on'), later: true };
}
