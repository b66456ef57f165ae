// A liquid in the pan: it is poured, tilted or stirred, and is done by how it has set.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { SMELLS, wordsAt } from '../../../prompts/signs.ts';
import { itemHotspot } from '../../../recipe/controls.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { countOf, foodOf } from '../../../sim/items/item.ts';
import { noted } from '../../../sim/items/liquid.ts';
import { workIn } from '../rules/film/hand.ts';
import type { FilmPercept } from '../rules/film/sensing.ts';
import { browning, heatingFat } from './browning.ts';
import { type Cue, heatFor, type Moment, takeOut, toBrowningHeat } from './heat.ts';
import { isTimeToFlip, lapOf, onSeeing, SET_SEEN, smellOf, smellsOf } from './signs.ts';

/** In grid widths. A ladle is never held quite still. */
const RADII = { ladle: 0.025, pan: 0.36, spatula: [0.28, 0.13] } as const;
const LADLE_LAPS = 5;
/** With this much set, tilting moves little more. */
const STILL_RUNS_UNTIL = 0.5;
/** After a stroke of so many grid widths, the cook has the idea. */
const STIRRED_ENOUGH = 1;

function onFilm(isSo: (film: FilmPercept) => boolean): NonNullable<Prompt['when']> {
  return onSeeing(({ film }) => film !== null && isSo(film));
}

export function heatingForFilm(moment: Moment): Prompt | Cue {
  if (moment.task.portion.food.film?.makes !== 'curds') return heatingFat(moment);
  return toBrowningHeat(moment) ?? { text: 'In it goes. It needs no wait' };
}

function stirring({ item }: Moment): Prompt {
  const stirred = noted(item, 'stirred');
  const stir: Prompt = {
    text: 'Stir it, all round the pan',
    hotspot: itemHotspot(item.id),
    does: 'tool',
    path: () => lapOf(RADII.spatula[Math.floor(stirred) % RADII.spatula.length]!),
  };
  if (stirred < STIRRED_ENOUGH && noted(item, 'set') < SET_SEEN.holding) return stir;
  const when = onFilm(({ set }) => set >= SET_SEEN.holding);
  return { ...takeOut('Keep stirring. Out once it holds together', when), otherwise: stir };
}

function ladling({ item, hob, scene }: Moment): Prompt | null {
  const work = workIn(hob, scene);
  const hand = { hotspot: itemHotspot(item.id), does: 'tool' };
  if (work?.tool === 'ladle') {
    const laps = Array.from({ length: LADLE_LAPS }, () => lapOf(RADII.ladle)).flat();
    const text = 'Hold the ladle down over the middle, until it is empty';
    return { ...hand, text, path: () => [GRID_MIDDLE, ...laps] };
  }
  const isSpread = foodOf(item, scene).film?.makes === 'sheet' && work?.tool === 'pan';
  return isSpread && noted(item, 'set') < STILL_RUNS_UNTIL
    ? {
        ...hand,
        text: 'Quickly, tilt the pan: hold, and circle its rim',
        path: () => lapOf(RADII.pan),
      }
    : null;
}

/** The underside cannot be seen, and is told by its smell. */
function turning(moment: Moment): Prompt {
  const { item, task, scene } = moment;
  const flips = countOf(item, 'flips');
  const shade = task.wanted.browning ?? 0;
  const words = wordsAt(SMELLS, smellOf(shade)).replace(/^A /, 'a ').replace(', growing', '');
  const smellsSo: NonNullable<Prompt['when']> = (percept) =>
    itemsSeen({ ids: [item.id] }, percept).some(
      (seen) => seen.flips === flips && smellsOf(shade, seen),
    );
  // A cook who looks underneath goes by the colour from then on.
  if (flips > 1) return browning(moment);
  if (flips === 1) return takeOut(`Out once this side has ${words} too`, smellsSo);
  const isCake = foodOf(item, scene).film?.makes === 'cake';
  return {
    text: `Flip it once ${isCake ? 'the bubbles stay open' : 'it is dull all over'}, with ${words}`,
    hotspot: 'handle',
    does: 'flip',
    when: (percept) => onFilm(isTimeToFlip)(percept) && smellsSo(percept),
  };
}

export function setting(moment: Moment): Prompt {
  const makes = foodOf(moment.item, moment.scene).film?.makes;
  // It sets on a lower heat too, and once it is doing so there is more to be said.
  const { dial } = moment.hob;
  const isGettingOn =
    dial > 0 && dial < heatFor(moment.task).least && noted(moment.item, 'set') > 0;
  const first = ladling(moment) ?? (isGettingOn ? null : toBrowningHeat(moment));
  if (first) return first;
  if (makes === 'curds') return stirring(moment);
  const isWhite = onFilm(({ set }) => set >= SET_SEEN.all);
  return makes === 'egg'
    ? takeOut('Out once the white is white all over', isWhite)
    : turning(moment);
}
