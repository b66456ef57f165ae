// What the judge finds of a step at the knife. Of several slices, the worst stands for them all.
import { sum } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import type { Finding } from '../../../scoring/finding.ts';
import { type Piece, piecesOf, type Served } from '../../../scoring/served.ts';
import { type Face, meanOf } from '../../../scoring/face.ts';
import { weightedScore } from '../../../scoring/scorecard.ts';
import { weigh } from '../../../scoring/weighing.ts';
import type { Side } from '../../../sim/items/inside.ts';
import { coatsOn, countOf, sidesOf } from '../../../sim/items/item.ts';
import { jarFor, stepsBeside } from '../orders.ts';
import { SCRAPED } from '../rules/causes.ts';
import { spillOf } from '../rules/coats.ts';
import type { Spreading } from '../spreads.ts';
import type { KnifeSetup, KnifeState } from '../state.ts';
import { adviceOnDamage } from './causes.ts';
import { judgeCrumb } from './crumb.ts';
import { judgeRescue } from './rescue.ts';
import { judgeRind } from './rind.ts';
import {
  groupOf,
  judgeEdge,
  judgeOrder,
  judgeSpill,
  judgeSpread,
  shareCoveredIn,
  thicknessOf,
} from './spread.ts';

function worstOf(task: Task, served: Served, judge: (piece: Piece) => Finding[]): Finding[] {
  const score = (findings: readonly Finding[]): number => weightedScore(weigh(findings));
  return piecesOf(task.portion, served)
    .map(judge)
    .reduce((worst, each) => (score(each) < score(worst) ? each : worst));
}

function facesOf({ faces }: Piece, top: Side): [top: Face, underside: Face] {
  return [
    { ...faces[top]!, label: 'Top' },
    // A food in a dish has only the one.
    { ...faces.at(top - 1)!, label: 'Underside' },
  ];
}

export function judgeScraping(task: Task, served: Served, setup: KnifeSetup): Finding[] {
  return worstOf(task, served, (piece) =>
    judgeRescue(
      piece.item,
      facesOf(piece, sidesOf(piece.item)[0])[0],
      served.setup.cooking.charFrom,
      setup,
    ),
  );
}

export function judgeSpreading(
  task: Task<Spreading>,
  served: Served,
  { tuning, tasks, jars }: KnifeSetup,
  knife: KnifeState,
): Finding[] {
  const jar = jarFor(task, tuning);
  const { under, isFirst } = stepsBeside(task, tasks);
  return worstOf(task, served, (piece) => {
    const { item } = piece;
    // A slice that is cooked afterwards is turned in the cooking, and may lie either way up.
    const laidOn = task.isLast ? undefined : item.coats.find(({ of }) => of === jar.id)?.side;
    const side = laidOn ?? sidesOf(item)[0];
    const [top, underside] = facesOf(piece, side);
    const layers = coatsOn(item, side).map(({ of, kind, surface }) => ({
      of,
      kind,
      thickness: thicknessOf(served.wordsOf(surface)),
    }));
    const bits = jar.rind > 0 ? item.bits.filter((bit) => bit.side === side) : [];
    // Its maps leave out whatever covers it.
    const coats = layers.slice(0, layers.findLastIndex(({ of }) => of === jar.id) + 1);
    const face = { ...top, coats, bits };
    const amountOn = (each: number): number =>
      sum(
        item.coats
          .filter((coat) => coat.of === jar.id && coat.side === each)
          .map(({ surface }) => meanOf([thicknessOf(served.wordsOf(surface))])),
      );
    const spread = {
      slice: item,
      jar,
      face,
      layers,
      standards: tuning.standards.spread,
      isFaceDown: amountOn(1 - side) > amountOn(side),
      isScrapedUnasked:
        countOf(item, SCRAPED) > 0 &&
        !tasks.some(({ verb, portion }) => verb === 'scrape' && portion === task.portion),
    };
    const spill = spillOf(knife, item, jar.id);
    const crumb = judgeCrumb({
      dish: 'spread',
      group: groupOf(jar),
      role: 'texture',
      faces: [face, underside],
      marking: spread.standards.crumb,
      risk: shareCoveredIn(spread),
      advice: adviceOnDamage(item, jars),
    });
    return [
      ...(jar.rind > 0 ? judgeRind({ face, bits, standards: tuning.standards.rind }) : []),
      ...judgeSpread(spread),
      ...(task.wanted.edge ? [judgeEdge(spread)] : []),
      ...(under ? judgeOrder(spread, jarFor(under, tuning)) : []),
      // There is one crumb, so it is marked once, with the slice's first step at the knife.
      ...(isFirst ? [crumb] : []),
      ...(spill ? judgeSpill(spread, served.wordsOf(spill.surface)) : []),
    ];
  });
}
