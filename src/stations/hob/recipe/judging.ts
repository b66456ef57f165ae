import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import { mean, progress } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { FAINTEST_SHADE, riskTo } from '../../../scoring/browning.ts';
import { brownedOf, judgeCooking } from '../../../scoring/cooking.ts';
import { type Face, faultMap, meanOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { piecesOf, type Served } from '../../../scoring/served.ts';
import { asShare, nought, type Tally, tally } from '../../../scoring/tally.ts';
import { is } from '../../../sim/items/food.ts';
import { countOf, type Item } from '../../../sim/items/item.ts';
import { through } from '../../../sim/tuning.ts';
import { ADVICE } from '../advice.ts';
import { brownButterOn } from '../rules/butter.ts';
import { secondsOf } from '../rules/circumstances.ts';
import { isSalted, saltOn, smokinessOf } from '../rules/flavours.ts';
import type { HobSetup, HobState, Wanted } from '../rules/state.ts';
import {
  adviceOnCooking,
  adviceOnEnds,
  adviceOnGrease,
  type Cooked,
  whyUnbasted,
  worstOf,
} from './causes.ts';
import { judgeFilm } from './film/judging.ts';

const DISH = 'sear';
/** After so long in oil, food has had every chance to soak it up. */
const SOAKING_SECONDS = 5;

const itemsIn = ({ pieces }: Cooked): Item[] => pieces.map(({ item }) => item);

/** How much browner one half of a face is than the other, as a share of the two's mean. */
function leanOf({ browning }: Face): number {
  const half = (right: boolean): number =>
    meanOf([
      browning.map((shade, texel) => (texel % GRID_SIZE >= GRID_SIZE / 2 === right ? shade : NaN)),
    ]);
  const [left, right] = [half(false), half(true)];
  return Math.abs(right - left) / Math.max((left + right) / 2, FAINTEST_SHADE);
}

function judgeEnds(cooked: Cooked, group: string): Finding {
  const food = brownedOf(cooked.task, { dish: DISH, group }, cooked.served);
  const marking = cooked.setup.tuning.standards.ends;
  const [worst, risk] = [Math.max(...food.faces.map(leanOf)), riskTo(food)];
  const advice = adviceOnEnds(worstOf(cooked, ({ faces }) => Math.max(...faces.map(leanOf))));
  return tally({
    ...asShare(worst, marking),
    key: 'sear.ends',
    role: 'evenness',
    label: 'End to end',
    group,
    measured: `differs ${percent(worst)}`,
    risk,
    advice,
    fault: [...(advice === ADVICE.unturned ? ['sear.unturned'] : []), 'sear.lopsided'],
    praise: risk === 1 ? 'sear.level' : undefined,
    maps: food.faces.map((face) => {
      const shade = meanOf([face.browning]);
      const leans = leanOf(face) > marking.full;
      return faultMap(face, face.browning, (here) =>
        leans ? (here / shade - 1) / marking.none : 0,
      );
    }),
  });
}

function judgeButter(cooked: Cooked): Finding[] {
  const { standards } = cooked.setup.tuning;
  const items = itemsIn(cooked);
  const nutty = Math.min(...items.map(brownButterOn));
  const { measured, advice } = whyUnbasted(worstOf(cooked, ({ item }) => -brownButterOn(item)));
  // Soot is bitter too, and is no fault of the butter's.
  const stained = cooked.pieces
    .filter(({ item }) => countOf(item, 'burntBastes') > 0)
    .flatMap((piece) => piece.stains('bitterness'))
    .filter(({ isStained }) => isStained);
  const butter = { role: 'technique', group: 'THE BUTTER' } as const;
  return [
    tally({
      ...butter,
      key: 'butter.baste',
      label: 'Basted',
      value: nutty,
      marking: standards.baste,
      measured: nutty === 1 ? 'when nut-brown' : measured,
      target: 'once, when nut-brown',
      advice,
      fault: [...(advice === ADVICE.unbasted ? ['baste.unspooned'] : []), 'baste.missed'],
    }),
    tally({
      ...butter,
      ...asShare(Math.max(0, ...stained.map(({ amounts }) => meanOf([amounts]))), standards.bitter),
      key: 'butter.bitter',
      label: 'Bitterness',
      risk: Number(items.some((item) => countOf(item, 'bastes') > 0)),
      advice: ADVICE.bastedLate,
      fault: 'baste.bitter',
      maps: stained.map(({ face, amounts }) => faultMap(face, amounts, Number)),
    }),
  ];
}

function seasoningOf(items: readonly Item[]): string {
  const salt = mean(items.map(saltOn));
  if (!items.every(isSalted)) return salt > 0 ? `${percent(salt)} of enough` : 'none';
  return items.some((item) => countOf(item, 'saltedLate') > 0) ? 'in flakes' : 'cooked in';
}

function judgeMethod(cooked: Cooked, group: string): Finding[] {
  const { verb, wanted, isLast } = cooked.task;
  const { standards } = cooked.setup.tuning;
  const { beadingKelvin } = cooked.served.setup.cooking;
  const { helpings: ordered = 1 } = wanted;
  const items = itemsIn(cooked);
  const least = (of: (item: Item) => number): number => Math.min(...items.map(of));
  const most = (of: (item: Item) => number): number => Math.max(...items.map(of));
  const [smokiness, helpings] = [least(smokinessOf), least((item) => item.helpings)];
  const all: (Omit<Tally, 'group'> | false | undefined)[] = [
    wanted.rested &&
      isLast && {
        ...asShare(
          most(({ beads }) => beads),
          standards.rest,
        ),
        key: 'inside.rest',
        role: 'texture',
        label: 'Juice lost',
        risk: most(({ inside }) => through(mean(inside.peaks), beadingKelvin)),
        advice: ADVICE.unrested,
        fault: 'core.unrested',
      },
    wanted.salted && {
      key: 'hob.salt',
      role: 'technique',
      label: 'Seasoning',
      value: mean(items.map(saltOn)),
      marking: standards.salt,
      measured: seasoningOf(items),
      target: 'salted',
      advice: least(saltOn) > 0 ? ADVICE.undersalted : ADVICE.unsalted,
      fault: most(saltOn) > 0 ? undefined : 'hob.unsalted',
    },
    wanted.wokHei && {
      key: 'hob.breaths',
      role: 'technique',
      label: 'Wok hei',
      value: smokiness,
      marking: standards.breaths,
      measured: `${percent(Math.min(smokiness / standards.breaths.full, 1))} smoky`,
      target: `the smoke of ${standards.breaths.full} tosses`,
      advice: ADVICE.breathless,
      fault: 'hob.breathless',
      praise: 'hob.breathed',
    },
    ordered > 1 && {
      key: 'hob.helpings',
      role: 'presence',
      label: 'Helpings',
      value: helpings / ordered,
      marking: standards.helpings,
      measured: String(helpings),
      target: `${ordered} or more`,
      advice: ADVICE.mean,
      facts: { ordered: String(ordered) },
      fault: 'hob.mean',
    },
    verb === 'deep_fry' && {
      ...asShare(
        most(({ grease }) => grease),
        standards.grease,
      ),
      key: 'hob.grease',
      role: 'texture',
      label: 'Grease',
      risk: most((item) => progress(secondsOf(item, 'inPan'), 0, SOAKING_SECONDS)),
      advice: adviceOnGrease(worstOf(cooked, ({ item }) => item.grease)),
      fault: 'hob.greasy',
    },
  ];
  return all.flatMap((each) => (each ? tally({ ...each, group }) : []));
}

export function judge(
  task: Task<Wanted>,
  served: Served,
  setup: HobSetup,
  hob: HobState,
): Finding[] {
  const { verb, wanted, portion, isLast } = task;
  const { standards } = setup.tuning;
  const cooked: Cooked = { task, pieces: piecesOf(portion, served), served, setup, hob };
  const group = wanted.wokHei ? 'THE WOK' : `THE ${portion.food.noun.toUpperCase()}`;
  if (portion.food.film) return [...judgeFilm(cooked, group), ...judgeMethod(cooked, group)];
  const findings = [
    judgeCooking(task, { dish: DISH, group, standards, advice: adviceOnCooking(cooked) }, served),
    wanted.even && isLast && judgeEnds(cooked, group),
    wanted.basted && judgeButter(cooked),
    judgeMethod(cooked, group),
    verb !== 'boil' &&
      is(portion.food, 'shell') &&
      nought(served.standards.wrongMethodWeight, {
        key: 'sear.shell',
        role: 'presence',
        label: 'The outside',
        group,
        measured: 'shell',
        target: 'fried',
        advice: ADVICE.shell,
        fault: 'sear.shell',
      }),
  ];
  return findings.flatMap((finding) => finding || []);
}
