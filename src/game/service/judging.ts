// The judge at a morning's service: a card for each plate, and one for them all.
import { LINES } from '../../content/lines.ts';
import { CLOSING_LINES, type Remarks, REMARKS, WALKED_OUT } from '../../content/service/lines.ts';
import { customerName, regularCalled } from '../../content/service/regulars.ts';
import { TIPS } from '../../content/shop.ts';
import { hashText } from '../../engine/math/hash.ts';
import { sum } from '../../engine/math/scalar.ts';
import type { Taste, Ticket } from '../../recipe/day.ts';
import { ADVICE } from '../../scoring/advice.ts';
import { faceOf, valuesOf } from '../../scoring/face.ts';
import type { Finding } from '../../scoring/finding.ts';
import { judge, lineFor } from '../../scoring/judge.ts';
import { judgePromptness } from '../../scoring/plate.ts';
import {
  type Criterion,
  GRADE_FROM,
  gradeFor,
  type Scorecard,
  weightedScore,
} from '../../scoring/scorecard.ts';
import type { SharedStandards } from '../../scoring/standards.ts';
import { withCriterion } from '../../scoring/weighing.ts';
import { coatsOn, type Item, sidesOf, upperFace } from '../../sim/items/item.ts';
import { isTop, itemsIn, topOf } from '../../sim/items/slot.ts';
import { departureOf, itemsOfTicket, waitedShare } from '../../sim/service/rail.ts';
import { findingsOn, type WordsOf } from '../findings.ts';
import { type DayScene, setupOfTicket } from '../plan.ts';
import type { PlateResult } from '../result.ts';
import { type PlateVerdict, worstOf } from './plates.ts';

const TASTE_GROUP = 'THEIR TASTE';
/** The mark for their taste, and the score, from which a regular is pleased. */
const PLEASED_FROM = { taste: GRADE_FROM.A, score: GRADE_FROM.B };

/** The criterion that measures it is set apart, and weighs against all the others together. */
function toTaste(findings: Finding[], { on }: Taste, { tasteShare }: SharedStandards): Finding[] {
  const meant = findings.find(({ criterion }) => criterion.key === on);
  if (!meant) return findings;
  const others = findings.filter((each) => each !== meant);
  const weight = tasteShare * sum(others.map(({ criterion }) => criterion.weight));
  return [withCriterion(meant, { weight, group: TASTE_GROUP }), ...others];
}

/** On the kitchen as if this were its only order. */
export function findingsOnTicket(ticket: number, scene: DayScene, wordsOf: WordsOf): Finding[] {
  const setup = setupOfTicket(ticket, scene.setup);
  const { day, tuning } = setup.recipe;
  const { patience, taste, hot = tuning.judge.warmth.full } = day.tickets![ticket]!;
  const { env, rail } = scene.kitchen;
  const alarms = Number(rail!.alarmed.includes(ticket));
  const kitchen = {
    ...scene.kitchen,
    items: itemsOfTicket(ticket, scene),
    env: { ...env, alarms },
  };
  const { warmth } = tuning.judge;
  const standards = {
    ...tuning.judge,
    warmth: { ...warmth, full: hot, none: warmth.none + hot - warmth.full },
  };
  const served = { kitchen, setup, wordsOf, standards };
  const findings = [
    ...findingsOn(kitchen, setup, wordsOf, standards),
    judgePromptness(waitedShare(ticket, scene) * patience, patience, served),
  ];
  return taste ? toTaste(findings, taste, standards) : findings;
}

function piecesOf(ticket: number, scene: DayScene, wordsOf: WordsOf): PlateVerdict['pieces'] {
  const stackFrom = (item: Item): Item[] => [
    item,
    ...itemsIn(topOf(item), scene).flatMap(stackFrom),
  ];
  const bases = itemsOfTicket(ticket, scene).filter(({ slot }) => !isTop(slot));
  return bases.flatMap(stackFrom).map((item) => {
    const [side] = sidesOf(item);
    const { words: _words, ...bare } = faceOf('Top', item.food, wordsOf(upperFace(item)));
    const coats = coatsOn(item, side).map(({ kind, surface }) => {
      const soaked = valuesOf(wordsOf(surface), 'soaked');
      return {
        kind,
        thickness: valuesOf(wordsOf(surface), 'spread').map(
          (onTop, texel) => onTop + soaked[texel]!,
        ),
      };
    });
    const bits = item.bits.filter((bit) => bit.side === side);
    return { face: { ...bare, coats, bits }, isOnTop: isTop(item.slot) };
  });
}

/** A regular's own words are of their own taste, which a day file need not have given them. */
function remarksOf({ for: id, taste }: Ticket): Remarks | undefined {
  const regular = regularCalled(id);
  return regular && regular.taste.on === taste?.on ? REMARKS[regular.id] : undefined;
}

const turnFor = (ticket: number, { setup }: DayScene): number => hashText(`${setup.seed}`) + ticket;

function unserved(ticket: number, scene: DayScene): PlateVerdict {
  const order = scene.setup.recipe.day.tickets![ticket]!;
  const lines = remarksOf(order)?.gone ?? WALKED_OUT;
  const line = lines[turnFor(ticket, scene) % lines.length]!;
  const result: PlateResult = {
    customer: customerName(order.for),
    title: order.title,
    served: false,
    tip: 0,
    score: 0,
    grade: 'F',
    criteria: [],
    lines: [line],
  };
  return { ticket, result, maps: {}, pieces: [] };
}

export function verdictOnPlate(ticket: number, scene: DayScene, wordsOf: WordsOf): PlateVerdict {
  const order = scene.setup.recipe.day.tickets![ticket]!;
  const turn = turnFor(ticket, scene);
  if (!departureOf(ticket, scene)?.isServed) return unserved(ticket, scene);
  const { scorecard, maps } = judge(
    findingsOnTicket(ticket, scene, wordsOf),
    order.weights,
    LINES,
    turn,
  );
  const { score, grade, criteria } = scorecard;
  const taste = criteria.find(({ group }) => group === TASTE_GROUP)?.score;
  const isToTaste = (taste ?? 0) >= PLEASED_FROM.taste;
  const pleased = isToTaste && score >= PLEASED_FROM.score;
  // A regular speaks first, where it is their own taste that decides the plate.
  const own =
    taste === undefined || pleased !== isToTaste
      ? undefined
      : remarksOf(order)?.[pleased ? 'pleased' : 'displeased'];
  const result: PlateResult = {
    customer: customerName(order.for),
    title: order.title,
    served: true,
    tip: TIPS[grade] && TIPS[grade] + order.bonus,
    ...(order.taste && { pleased }),
    ...scorecard,
    lines: [...(own ? [own[turn % own.length]!] : []), ...scorecard.lines],
  };
  return { ticket, result, maps, pieces: piecesOf(ticket, scene, wordsOf) };
}

/** Every plate counts alike, and one that never went out is a nought. */
export function verdictOnMorning(
  judged: readonly PlateVerdict[],
  scene: DayScene,
): { scorecard: Scorecard; plates: PlateVerdict[] } {
  const plates = scene.setup.recipe.day.tickets!.map(
    (_, ticket) => judged.find((each) => each.ticket === ticket) ?? unserved(ticket, scene),
  );
  const worst = worstOf(plates);
  const criteria = plates.map(({ ticket, result }): Criterion => {
    const { customer, title, served, score } = result;
    const advice = served ? result.criteria.find((each) => each.advice)?.advice : ADVICE.late;
    return {
      key: `ticket.${ticket + 1}`,
      label: customer,
      score,
      weight: 1,
      group: 'THE PLATES',
      measured: served ? `grade ${result.grade}` : 'left without it',
      target: title.toLowerCase(),
      ...(ticket === worst.ticket && advice && { advice: `${customer}: ${advice}` }),
    };
  });
  const score = weightedScore(criteria);
  const grade = gradeFor(score);
  const line = lineFor({ topics: [grade], facts: {} }, CLOSING_LINES, turnFor(0, scene));
  return { scorecard: { score, grade, criteria, lines: [line] }, plates };
}
