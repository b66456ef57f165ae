// What the judge finds of a step at the knife. Of several slices, the worst stands for them all.
import type { Task } from '../../../recipe/recipe.ts';
import type { Finding } from '../../../scoring/finding.ts';
import { type Piece, piecesOf, type Served } from '../../../scoring/served.ts';
import type { Face } from '../../../scoring/face.ts';
import { weightedScore } from '../../../scoring/scorecard.ts';
import { weigh } from '../../../scoring/weighing.ts';
import type { Side } from '../../../sim/items/inside.ts';
import { coatsOn, sidesOf } from '../../../sim/items/item.ts';
import { jarFor, stepsBeside } from '../orders.ts';
import { spillOf } from '../rules/coats.ts';
import type { Spreading } from '../spreads.ts';
import type { KnifeSetup, KnifeState } from '../state.ts';
import { judgeCrumb } from './crumb.ts';
import { judgeRescue } from './rescue.ts';
import { judgeRind } from './rind.ts';
import { groupOf, judgeOrder, judgeSpill, judgeSpread, thicknessOf } from './spread.ts';

const CRUMB_ADVICE =
  'Spread while the toast is hot, between the two marks, with a wide blunt knife.';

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
      facesOf(piece, sidesOf(piece.item)[0])[0],
      setup.burnt.includes(piece.item.id),
      served.setup.cooking.charFrom,
      setup.tuning.standards.rescue,
    ),
  );
}

export function judgeSpreading(
  task: Task<Spreading>,
  served: Served,
  { tuning, tasks }: KnifeSetup,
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
    const spread = { jar, face, layers, standards: tuning.standards.spread };
    const spill = spillOf(knife, item, jar.id);
    const crumb = { dish: 'spread', group: groupOf(jar), marking: spread.standards.crumb };
    return [
      ...(jar.rind > 0 ? judgeRind({ face, bits, standards: tuning.standards.rind }) : []),
      ...judgeSpread(spread),
      ...(under ? judgeOrder(spread, jarFor(under, tuning)) : []),
      // There is one crumb, so it is marked once, with the slice's first step at the knife.
      ...(isFirst
        ? [judgeCrumb({ ...crumb, faces: [face, underside], advice: CRUMB_ADVICE })]
        : []),
      ...(spill ? judgeSpill(spread, served.wordsOf(spill.surface)) : []),
    ];
  });
}
