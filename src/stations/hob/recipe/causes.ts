// From what happened to an item in the pan, the advice for each way in which it can be wrong.
import { greatestBy, mean } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import type { Manner, MiddleAdvice } from '../../../scoring/cooking.ts';
import { meanOf } from '../../../scoring/face.ts';
import { quoting } from '../../../scoring/finding.ts';
import type { Piece, Served } from '../../../scoring/served.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { corePeak } from '../../../sim/items/inside.ts';
import { countOf } from '../../../sim/items/item.ts';
import { ADVICE } from '../advice.ts';
import { type Circumstance, secondsOf } from '../rules/circumstances.ts';
import {
  type HobSetup,
  type HobState,
  hobTaskOf,
  NOTICEABLE_TILT,
  type Wanted,
} from '../rules/state.ts';
import { middleWanted } from './forecast.ts';
import { eggSizeOf, glassesFor, sizeSeen } from './glasses.ts';

/** A circumstance is to blame from this share of the time in the pan, or a fierce one from so many seconds. */
const BLAMED = { share: 0.3, seconds: 1.5 };
/** Sides this far apart cannot both be brought to the swatch by time alone. */
const FAR_APART = 0.3;
/** A cook who comes within this share of a glass has kept to the rule. */
const KEPT_TO_GLASSES = 0.1;

/** One step's food as it was served. */
export interface Cooked {
  readonly task: Task<Wanted>;
  readonly pieces: readonly Piece[];
  readonly served: Served;
  readonly setup: HobSetup;
  readonly hob: HobState;
}

/** The piece that cost a mark the most, whose history is the one to go by. */
export interface Blamed extends Cooked, Pick<Piece, 'item' | 'food' | 'peaks'> {}

export function worstOf(cooked: Cooked, faultOf: (piece: Piece) => number): Blamed {
  return { ...cooked, ...greatestBy(cooked.pieces, faultOf) };
}

function wasOften(circumstance: Circumstance, { item }: Blamed): boolean {
  return secondsOf(item, circumstance) > BLAMED.share * secondsOf(item, 'inPan');
}

function lasted(circumstance: Circumstance, { item }: Blamed): boolean {
  return secondsOf(item, circumstance) >= BLAMED.seconds;
}

/** Why it got next to no heat, if it did not. */
export function whyUnheated(blamed: Blamed): string | null {
  const wentIn = secondsOf(blamed.item, 'inPan') > 0;
  if (wentIn ? wasOften('beeping', blamed) : blamed.hob.source?.refusing) return ADVICE.wrongPan;
  if (!wentIn) return ADVICE.unheated;
  if (wasOften('lifted', blamed)) return ADVICE.lifted;
  if (!wasOften('cool', blamed)) return null;
  return blamed.task.verb === 'boil' ? ADVICE.offTheBoil : ADVICE.coolPan;
}

function isUnturned({ item, task, setup }: Blamed): boolean {
  const leans = Object.values(setup.pans).some(({ tilt }) => tilt >= NOTICEABLE_TILT);
  return leans && task.verb === 'fry' && countOf(item, 'panTurns') === 0;
}

/** By how many kelvin a piece's middle is past the order, or null if none was ordered. */
function middleMiss(piece: Pick<Piece, 'peaks'>, { task, served }: Cooked): number | null {
  const wanted = middleWanted(task, served.standards);
  return wanted === null ? null : corePeak(piece.peaks()) - wanted;
}

/** Null if no middle was ordered. */
function isMiddleOver(blamed: Blamed): boolean | null {
  const miss = middleMiss(blamed, blamed);
  const way = blamed.task.wanted.core === undefined ? 'through' : 'core';
  return miss === null ? null : miss > blamed.served.standards[way].full;
}

function signOfMiddle({ core }: Wanted, food: Food): string {
  const showsJuice = core === undefined && is(food, 'flesh');
  return showsJuice ? 'the juice runs golden' : 'a poke feels firmer';
}

const shadesOf = ({ faces }: Piece): number[] => faces.map(({ browning }) => meanOf([browning]));

function whyDark(blamed: Blamed): string {
  const isFried = blamed.task.verb === 'fry';
  if (lasted('coasting', blamed)) return ADVICE.coasted;
  // Oil has to be hot, and a wok hotter still.
  if (isFried && wasOften('scorching', blamed)) return ADVICE.scorched;
  if (lasted('flaring', blamed)) return ADVICE.flared;
  const needsLonger = isFried && isMiddleOver(blamed) === false && !lasted('eased', blamed);
  return needsLonger ? ADVICE.keptSearing : ADVICE.dark;
}

/** For a boiled egg. The rule of the glass is quoted only to a cook who strayed from it that way. */
function adviceOnTiming({ item, food, task, setup }: Blamed): MiddleAdvice | null {
  if (task.verb !== 'boil' || !is(food, 'shell')) return null;
  const { glassSeconds } = hobTaskOf(task, setup);
  const inPot = secondsOf(item, 'inPan') / glassSeconds;
  const boiled = inPot - (secondsOf(item, 'cool') + secondsOf(item, 'eased')) / glassSeconds;
  const due = glassesFor(sizeSeen(food));
  const [least, most] = [due - KEPT_TO_GLASSES, due + KEPT_TO_GLASSES];
  const rule = quoting(ADVICE.glass, eggSizeOf(food));
  const had = { had: `${boiled.toFixed(1)} glasses` };
  const short = inPot < least ? rule : ADVICE.offTheBoil;
  return {
    under: boiled < least ? short : quoting(ADVICE.needsLonger, had),
    over: boiled > most ? rule : quoting(ADVICE.needsLess, had),
  };
}

export function adviceOnCooking(cooked: Cooked): Manner['advice'] & MiddleAdvice {
  const { task, pieces, setup } = cooked;
  const palest = worstOf(cooked, (piece) => -mean(shadesOf(piece)));
  const darkest = worstOf(cooked, (piece) => Math.max(...shadesOf(piece)));
  const furthest = worstOf(cooked, (piece) => Math.abs(middleMiss(piece, cooked) ?? 0));
  const { food } = furthest;
  const shades = pieces.flatMap(shadesOf);
  const { browning } = task.wanted;
  const isDark =
    browning === undefined || mean(shades) > browning + setup.tuning.standards.colour.full;

  const uneven = quoting(ADVICE.oneSided, { Turn: is(food, 'loose') ? 'Toss' : 'Flip' });
  const flared = lasted('flaring', darkest) ? ADVICE.flared : null;
  const isOneSided = Math.max(...shades) - Math.min(...shades) > FAR_APART;
  const oneSided = isOneSided ? (flared ?? uneven) : null;
  const slowSear = (blamed: Blamed): string | null =>
    isMiddleOver(blamed) && !isDark && !lasted('eased', blamed) ? ADVICE.slowSear : null;
  const pale = lasted('eased', palest) ? ADVICE.easedEarly : ADVICE.pale;
  const dark = whyDark(darkest);
  const timing = adviceOnTiming(furthest);
  const underdone = quoting(ADVICE.underdone, { sign: signOfMiddle(task.wanted, food) });
  return {
    pale: whyUnheated(palest) ?? oneSided ?? slowSear(palest) ?? pale,
    dark: oneSided ?? dark,
    uneven: oneSided ?? uneven,
    char: flared ?? oneSided ?? (isDark || !isUnturned(darkest) ? dark : ADVICE.unturned),
    under: whyUnheated(furthest) ?? timing?.under ?? underdone,
    over: timing?.over ?? slowSear(furthest) ?? ADVICE.overdone,
  };
}

export function adviceOnEnds(blamed: Blamed): string {
  return isUnturned(blamed) ? ADVICE.unturned : ADVICE.misturned;
}

/** What the card says of a crust that lacks brown butter, and the advice for that. */
export function whyUnbasted(blamed: Blamed): { measured: string; advice: string } {
  const { item } = blamed;
  const unheated = whyUnheated(blamed);
  if (countOf(item, 'burntBastes') > 0)
    return { measured: 'when burnt', advice: ADVICE.bastedLate };
  const measured = countOf(item, 'bastes') > 0 ? 'before it browned' : 'never';
  if (unheated)
    return { measured: measured === 'never' ? measured : 'in a cool pan', advice: unheated };
  if (secondsOf(item, 'buttered') === 0) return { measured, advice: ADVICE.noButter };
  if (secondsOf(item, 'noisette') > 0)
    return { measured, advice: measured === 'never' ? ADVICE.unbasted : ADVICE.bastedEarly };
  return { measured, advice: lasted('burnt', blamed) ? ADVICE.bastedLate : ADVICE.paleButter };
}

export function adviceOnGrease(blamed: Blamed): string {
  const isCrowded = blamed.item.helpings > (blamed.task.wanted.helpings ?? 1);
  return isCrowded && !wasOften('cool', blamed) ? ADVICE.crowded : ADVICE.coolOil;
}
