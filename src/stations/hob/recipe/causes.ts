// From what happened to an item in the pan, the advice for each way in which it can be wrong.
import { mean } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import type { Manner, MiddleAdvice } from '../../../scoring/cooking.ts';
import { meanOf } from '../../../scoring/face.ts';
import { quoting } from '../../../scoring/finding.ts';
import type { Piece, Served } from '../../../scoring/served.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { corePeak } from '../../../sim/items/inside.ts';
import { countOf, type Item } from '../../../sim/items/item.ts';
import { ADVICE } from '../advice.ts';
import { type Circumstance, secondsOf } from '../rules/circumstances.ts';
import { type HobSetup, type HobState, NOTICEABLE_TILT, type Wanted } from '../rules/state.ts';
import { middleWanted } from './forecast.ts';
import { eggSizeOf } from './glasses.ts';

/** A circumstance is to blame from this share of the time in the pan, or a fierce one from so many seconds. */
const BLAMED = { share: 0.3, seconds: 1.5 };
/** Sides this far apart cannot both be brought to the swatch by time alone. */
const FAR_APART = 0.3;

/** One step's food as it was served. */
export interface Cooked {
  readonly task: Task<Wanted>;
  readonly pieces: readonly Piece[];
  readonly served: Served;
  readonly setup: HobSetup;
  readonly hob: HobState;
}

const first = ({ pieces }: Cooked): Item => pieces[0]!.item;

function wasOften(circumstance: Circumstance, cooked: Cooked): boolean {
  const item = first(cooked);
  return secondsOf(item, circumstance) > BLAMED.share * secondsOf(item, 'inPan');
}

function lasted(circumstance: Circumstance, cooked: Cooked): boolean {
  return secondsOf(first(cooked), circumstance) >= BLAMED.seconds;
}

/** Why it got next to no heat, if it did not. */
function whyUnheated(cooked: Cooked): string | null {
  const wentIn = secondsOf(first(cooked), 'inPan') > 0;
  if (wentIn ? wasOften('beeping', cooked) : cooked.hob.source?.refusing) return ADVICE.wrongPan;
  if (!wentIn) return ADVICE.unheated;
  if (wasOften('lifted', cooked)) return ADVICE.lifted;
  if (!wasOften('cool', cooked)) return null;
  return cooked.task.verb === 'boil' ? ADVICE.offTheBoil : ADVICE.coolPan;
}

function isUnturned(cooked: Cooked): boolean {
  const leans = Object.values(cooked.setup.pans).some(({ tilt }) => tilt >= NOTICEABLE_TILT);
  return leans && cooked.task.verb === 'fry' && countOf(first(cooked), 'panTurns') === 0;
}

/** By how many kelvin the middle is past the order, or null if none was ordered. */
function middleMiss({ task, pieces, served }: Cooked): number | null {
  const wanted = middleWanted(task, served.standards);
  return wanted === null ? null : corePeak(pieces[0]!.peaks()) - wanted;
}

function signOfMiddle({ core }: Wanted, food: Food): string {
  const showsJuice = core === undefined && is(food, 'flesh');
  return showsJuice ? 'the juice runs golden' : 'a poke feels firmer';
}

export function adviceOnCooking(cooked: Cooked): Manner['advice'] & MiddleAdvice {
  const { task, pieces, served, setup } = cooked;
  const { food } = pieces[0]!;
  const shades = pieces.flatMap(({ faces }) => faces.map(({ browning }) => meanOf([browning])));
  const { browning } = task.wanted;
  const isDark =
    browning === undefined || mean(shades) > browning + setup.tuning.standards.colour.full;
  const miss = middleMiss(cooked);
  const slack = served.standards[task.wanted.core === undefined ? 'through' : 'core'].full;

  const unheated = whyUnheated(cooked);
  const uneven = quoting(ADVICE.oneSided, { Turn: is(food, 'loose') ? 'Toss' : 'Flip' });
  const oneSided = Math.max(...shades) - Math.min(...shades) > FAR_APART ? uneven : null;
  const wasEased = lasted('eased', cooked);
  const slowSear = miss !== null && miss > slack && !isDark && !wasEased ? ADVICE.slowSear : null;
  const coasted = lasted('coasting', cooked) ? ADVICE.coasted : null;
  const flared = lasted('flaring', cooked) ? ADVICE.flared : null;
  // Oil has to be hot, and a wok hotter still.
  const scorched = task.verb === 'fry' && wasOften('scorching', cooked) ? ADVICE.scorched : null;
  const needsLonger = miss !== null && miss <= slack && task.verb === 'fry' && !wasEased;
  const dark = coasted ?? scorched ?? flared ?? (needsLonger ? ADVICE.keptSearing : ADVICE.dark);
  const glass = is(food, 'shell') ? quoting(ADVICE.glass, eggSizeOf(food)) : null;
  const underdone = quoting(ADVICE.underdone, { sign: signOfMiddle(task.wanted, food) });
  return {
    pale: unheated ?? oneSided ?? slowSear ?? (wasEased ? ADVICE.easedEarly : ADVICE.pale),
    dark: oneSided ?? dark,
    uneven,
    char: flared ?? oneSided ?? (isDark || !isUnturned(cooked) ? dark : ADVICE.unturned),
    under: unheated ?? glass ?? underdone,
    over: glass ?? slowSear ?? ADVICE.overdone,
  };
}

export function adviceOnEnds(cooked: Cooked): string {
  return isUnturned(cooked) ? ADVICE.unturned : ADVICE.misturned;
}

/** What the card says of a crust that lacks brown butter, and the advice for that. */
export function whyUnbasted(cooked: Cooked): { measured: string; advice: string } {
  const item = first(cooked);
  const unheated = whyUnheated(cooked);
  if (countOf(item, 'burntBastes') > 0)
    return { measured: 'when burnt', advice: ADVICE.bastedLate };
  const measured = countOf(item, 'bastes') > 0 ? 'before it browned' : 'never';
  if (unheated)
    return { measured: measured === 'never' ? measured : 'in a cool pan', advice: unheated };
  if (secondsOf(item, 'buttered') === 0) return { measured, advice: ADVICE.noButter };
  if (secondsOf(item, 'noisette') > 0)
    return { measured, advice: measured === 'never' ? ADVICE.unbasted : ADVICE.bastedEarly };
  return { measured, advice: lasted('burnt', cooked) ? ADVICE.bastedLate : ADVICE.paleButter };
}

export function adviceOnGrease(cooked: Cooked): string {
  const isCrowded = first(cooked).helpings > (cooked.task.wanted.helpings ?? 1);
  return isCrowded && !wasOften('cool', cooked) ? ADVICE.crowded : ADVICE.coolOil;
}
