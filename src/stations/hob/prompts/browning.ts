// Frying and deep frying. The underside cannot be seen, so turns alternate with looks.
import { isPlainlyDark, isPlainlyPale, looksLike } from '../../../prompts/colour.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { feelWordsFor, goesByJuice, isReadyInside } from '../../../prompts/signs.ts';
import { itemHotspot } from '../../../recipe/controls.ts';
import { hasMiddle } from '../../../scoring/cooking.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { is } from '../../../sim/items/food.ts';
import { whyNotFlip } from '../../../sim/items/handling.ts';
import { browningOf, countOf } from '../../../sim/items/item.ts';
import { through } from '../../../sim/tuning.ts';
import { brownButterOn } from '../rules/butter.ts';
import { isCoasting } from '../rules/circumstances.ts';
import { isSpitting } from '../rules/fat.ts';
import {
  type HobState,
  NOTICEABLE_TILT,
  panOf,
  PEAK_SHIMMER,
  SIDESTEP_GRIDS,
  SLOW_FALL,
} from '../rules/state.ts';
import { browningShare } from '../rules/vessel.ts';
import {
  type Cue,
  dialPrompt,
  heatFor,
  type Moment,
  PAN_DOWN,
  takeOut,
  toBrowningHeat,
} from './heat.ts';
import { GENTLE, gentleDialFor, onSeeing } from './signs.ts';

/** How long to look before the next turn of the food, of the pan, or poke. */
const LOOK_SECONDS = { side: 1.5, halfSide: 1.1, gentle: 5, poke: 2 };
/** Under food this near to its colour, the heat is taken to have been turned down on purpose. */
const NEARLY_BROWN = 0.2;
const NEARLY_MATCHES = 0.05;
/** A pan at this share of what its flame gives will get little hotter. */
const SETTLED_SHARE = 0.85;

function secondsSince(tick: number | null, { item, scene }: Moment): number {
  return (scene.kitchen.tick - Math.max(tick ?? 0, item.arrivalTick)) * TICK_SECONDS;
}

function isNearlyBrown({ item, task }: Moment): boolean {
  return browningOf(item, task.portion.food) >= (task.wanted.browning ?? 0) - NEARLY_BROWN;
}

function butterPrompt({ task, hob: { butter } }: Moment): Prompt | null {
  const knob = { hotspot: 'butter', does: 'butter' };
  if (butter?.stage === 'burnt') return { ...knob, text: 'The butter has burnt. Use fresh' };
  return task.wanted.basted && !butter ? { ...knob, text: 'Put the butter in' } : null;
}

/** Until the food goes in. */
export function heatingFat(moment: Moment): Prompt | Cue {
  const { task, hob, setup } = moment;
  const first = toBrowningHeat(moment) ?? butterPrompt(moment);
  if (first) return first;
  if (task.wanted.basted) {
    const when = onSeeing(({ butter }) => butter === 'foaming' || butter === 'noisette');
    return { text: 'In it goes, once the butter foams', when };
  }
  const { shimmerLevel } = setup.tuning.heat;
  const ready = heatFor(task);
  const hottest = hob.source?.target ?? hob.dial;
  if (through(hob.level, shimmerLevel) === 1) return { text: 'It is past shimmering. In it goes' };
  if (
    hob.level > SETTLED_SHARE * hottest &&
    hottest > 0 &&
    through(hottest, shimmerLevel) < ready.shimmer
  )
    return { text: 'This flame will get it no hotter. In it goes' };
  return {
    text: `In it goes, once ${ready.sign}`,
    when: onSeeing(({ shimmer }) => shimmer >= ready.shimmer),
  };
}

function fatPrompt({ item, hob, setup }: Moment): Prompt | null {
  if (!isSpitting(hob, setup)) return null;
  const x = 0.5 + (item.at.x > 0.5 ? -SIDESTEP_GRIDS : SIDESTEP_GRIDS);
  return {
    text: `Move it ${hob.fat.flare > 0 ? 'out of the flames' : 'off the spitting fat'}`,
    hotspot: itemHotspot(item.id),
    does: 'slide',
    path: () => [{ x, y: item.at.y }],
  };
}

function bastePrompt({ item, task, hob, setup }: Moment): Prompt | null {
  const isDue = hob.butter?.stage === 'noisette' && browningShare(hob, setup) > 0;
  return isDue && brownButterOn(item) === 0 && !is(task.portion.food, 'shell')
    ? { text: 'The butter freckles brown. Baste', hotspot: 'spoon', does: 'baste' }
    : null;
}

/** Null while the side that is up is to be looked at. */
function turning(seconds: number, moment: Moment): Prompt | null {
  const { item, task, hob, setup, scene } = moment;
  if (panOf(hob, setup).held > 0 || whyNotFlip(item, scene)) return null;
  const verb = is(task.portion.food, 'loose') ? 'Toss' : 'Flip';
  const flip = { text: `${verb} it, to see underneath`, hotspot: 'handle', does: 'flip' };
  const sinceFlip = secondsSince(item.flipTick, moment);
  if (panOf(hob, setup).tilt < NOTICEABLE_TILT) return sinceFlip < seconds ? null : flip;
  const sinceTurn = secondsSince(hob.show.turnTick, moment);
  if (Math.min(sinceFlip, sinceTurn) < LOOK_SECONDS.halfSide) return null;
  return sinceTurn < sinceFlip
    ? flip
    : { text: 'One end is hotter. Turn the pan', hotspot: 'handle', does: 'turnPan' };
}

function tossing(moment: Moment): Prompt | null {
  const { item, task, hob, setup, scene } = moment;
  // Its colour will not wait for the tosses that were missed.
  if (!isPlainlyPale(item, task.wanted.browning, scene))
    return turning(LOOK_SECONDS.halfSide, moment);
  // The ticket states this number.
  const { breaths } = setup.tuning.standards;
  const hasBreathed = countOf(item, 'breaths') >= breaths.full;
  if (hasBreathed && secondsSince(item.flipTick, moment) < LOOK_SECONDS.halfSide) return null;
  const toss = { hotspot: 'handle', does: 'flip' };
  if (hob.shimmer < PEAK_SHIMMER && through(hob.level, setup.tuning.heat.shimmerLevel) === 1)
    return { ...toss, text: 'Too hot to flicker. Toss anyway' };
  return { ...toss, text: 'Toss when it flickers', when: onSeeing(({ flickering }) => flickering) };
}

/** By the juice where that will tell, and otherwise by a poke every few seconds. */
export function feeling(moment: Moment): Prompt {
  const { item, task } = moment;
  const { wanted, portion } = task;
  const when: Prompt['when'] = (percept) =>
    itemsSeen(portion, percept).every((each) => isReadyInside(wanted, each));
  if (goesByJuice(wanted, portion.food)) return takeOut('Out when the juice turns golden', when);
  return secondsSince(item.pokeTick, moment) < LOOK_SECONDS.poke
    ? takeOut(`Out when a poke says ${feelWordsFor(wanted)}`, when)
    : { text: 'Poke it, to feel the middle', hotspot: 'handle', does: 'poke' };
}

function isSlowToCool({ source }: HobState): boolean {
  return source !== null && source.profile.fall < SLOW_FALL;
}

/** From a searing heat down to one that only cooks the middle. */
function easing(moment: Moment): Prompt {
  const { hob } = moment;
  const lift = { hotspot: 'handle', does: 'lift' };
  const level = gentleDialFor(moment.task.wanted);
  if (hob.dial > GENTLE.more || hob.dial < level)
    return dialPrompt(`Now ${level} on the dial, for the middle`, level);
  if (!isCoasting(hob) || !isSlowToCool(hob))
    return hob.lifted ? PAN_DOWN : (turning(LOOK_SECONDS.gentle, moment) ?? feeling(moment));
  return hob.lifted
    ? { text: 'Hold it up until the coil dims', hotspot: 'handle', does: 'wait' }
    : { ...lift, text: 'The coil is still hot. Lift the pan' };
}

/** How the browning is stopped, in words that follow a condition. */
function stopping({ task, hob }: Moment, isFinishedLow: boolean): Prompt {
  if (!isFinishedLow) return takeOut('take it out');
  const level = gentleDialFor(task.wanted);
  return isSlowToCool(hob)
    ? { text: 'lift the pan', hotspot: 'handle', does: 'lift' }
    : dialPrompt(`turn it down to ${level}`, level);
}

function watching({ task: { verb, wanted, portion } }: Moment, stop: Prompt): Prompt {
  // The side that is down browns on while the other is looked at.
  const isHidden = verb === 'fry' && !wanted.wokHei;
  const sign = `it ${isHidden ? 'nearly ' : ''}matches the ticket`;
  return {
    ...stop,
    text: stop.does === 'food' ? `Out when ${sign}` : `Once ${sign}, ${stop.text}`,
    when: looksLike(portion, (wanted.browning ?? 0) - (isHidden ? NEARLY_MATCHES : 0)),
  };
}

export function browning(moment: Moment): Prompt {
  const { item, task, hob, scene } = moment;
  const isFinishedLow = task.verb === 'fry' && hasMiddle(task.wanted);
  const pressing = fatPrompt(moment) ?? bastePrompt(moment) ?? butterPrompt(moment);
  if (pressing) return pressing;
  const isEased = hob.lifted || hob.dial < heatFor(task).least;
  if (isFinishedLow && isEased && isNearlyBrown(moment)) return easing(moment);
  const isOff = hob.lifted || hob.dial <= GENTLE.more;
  if (isOff && !isPlainlyPale(item, task.wanted.browning, scene))
    return takeOut('It is off the heat. Take it out');
  const stop = stopping(moment, isFinishedLow);
  if (isPlainlyDark(item, task.wanted.browning, scene))
    return { ...stop, text: `It is too dark. Quickly, ${stop.text}` };
  return (
    toBrowningHeat(moment) ??
    (task.wanted.wokHei ? tossing(moment) : turning(LOOK_SECONDS.side, moment)) ??
    watching(moment, stop)
  );
}
