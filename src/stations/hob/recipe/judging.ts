import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { RAW_BELOW } from '../../../scoring/browning.ts';
import { judgeCooking } from '../../../scoring/cooking.ts';
import { type Face, faultMap, meanOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import type { Marking } from '../../../scoring/scorecard.ts';
import { type Piece, piecesOf, type Served } from '../../../scoring/served.ts';
import { asShare, mishap, nought, type Tally, tally } from '../../../scoring/tally.ts';
import { is } from '../../../sim/items/food.ts';
import { countOf, type Item } from '../../../sim/items/item.ts';
import { isSalted } from '../rules/food-commands.ts';
import type { HobSetup, HobState, Wanted } from '../rules/state.ts';

const IN_A_PAN = {
  pale: 'Leave it in until it matches the swatch. Nothing browns until the pan is really hot.',
  dark: 'Take it out sooner. To stop the heat at once on any hob, lift the pan.',
  uneven: 'Turn it over every few seconds, so that neither side waits.',
  char: 'Turn it often, keep the dial off the top, and move it when the fat spits.',
  under: 'Give it longer on a low dial, until a poke springs back.',
};
const ADVICE: Readonly<Record<string, Partial<typeof IN_A_PAN>>> = {
  wok: { char: 'Toss it every time the wok flickers.' },
  boil: { under: 'Wait for the boil, keep the flame lit, and give it the whole glass.' },
  deep_fry: {
    dark: 'Take it out sooner. Oil is slow to cool.',
    char: 'Lift it out while it is golden.',
    under: 'Keep the oil just at the shimmer, so that the middle has time.',
  },
};

/** How much browner one half of a face is than the other, as a share of the two's mean. */
function leanOf({ browning }: Face): number {
  const half = (right: boolean): number =>
    meanOf([
      browning.map((shade, texel) => (texel % GRID_SIZE >= GRID_SIZE / 2 === right ? shade : NaN)),
    ]);
  const [left, right] = [half(false), half(true)];
  return left + right === 0 ? 0 : Math.abs(2 * (right - left)) / (left + right);
}

function judgeEnds(faces: readonly Face[], group: string, marking: Marking): Finding {
  const raw = faces.every(({ browning }) => meanOf([browning]) < RAW_BELOW);
  const worst = Math.max(...faces.map(leanOf));
  return tally({
    ...asShare(raw ? Infinity : worst, marking),
    key: 'sear.ends',
    role: 'evenness',
    label: 'End to end',
    group,
    measured: raw ? 'not browned' : `differs ${percent(worst)}`,
    advice: 'The low side of the pan is the hot one. Turn the pan halfway through each side.',
    fault: raw ? undefined : 'sear.lopsided',
    praise: 'sear.level',
    maps: faces.map((face) => {
      const shade = meanOf([face.browning]);
      const leans = !raw && leanOf(face) > marking.full;
      return faultMap(face, face.browning, (here) =>
        leans ? (here / shade - 1) / marking.none : 0,
      );
    }),
  });
}

function judgeButter(pieces: readonly Piece[], { tuning: { standards } }: HobSetup): Finding[] {
  const bastes = Math.min(...pieces.map(({ item }) => countOf(item, 'nuttyBastes')));
  const stained = pieces
    .flatMap((piece) => piece.stains('bitterness'))
    .filter(({ isStained }) => isStained);
  const butter = { role: 'technique', group: 'THE BUTTER' } as const;
  return [
    tally({
      ...butter,
      key: 'butter.baste',
      label: 'Basted',
      value: bastes,
      marking: standards.baste,
      measured: bastes > 0 ? 'when nut-brown' : 'too early or late',
      target: 'once, when nut-brown',
      advice: 'Baste when the foam dies down and the butter freckles brown.',
      fault: 'baste.missed',
    }),
    tally({
      ...butter,
      ...asShare(Math.max(0, ...stained.map(({ amounts }) => meanOf([amounts]))), standards.bitter),
      key: 'butter.bitter',
      label: 'Bitterness',
      advice: 'Never baste with black butter. Drop a fresh knob in and wait.',
      fault: 'baste.bitter',
      maps: stained.map(({ face, amounts }) => faultMap(face, amounts, Number)),
    }),
  ];
}

function judgeMethod(
  { verb, wanted, isLast }: Task<Wanted>,
  items: readonly Item[],
  group: string,
  { tuning: { standards } }: HobSetup,
): Finding[] {
  const { helpings: ordered = 1 } = wanted;
  const least = (of: (item: Item) => number): number => Math.min(...items.map(of));
  const most = (of: (item: Item) => number): number => Math.max(...items.map(of));
  const [breaths, helpings] = [
    least((item) => countOf(item, 'breaths')),
    least((item) => item.helpings),
  ];
  const all: (Omit<Tally, 'role' | 'group'> | false | undefined)[] = [
    wanted.rested &&
      isLast && {
        ...asShare(
          most(({ beads }) => beads),
          standards.rest,
        ),
        key: 'inside.rest',
        label: 'Juice lost',
        advice: 'Leave it on the plate until the beads of juice have sunk back in.',
        fault: 'core.unrested',
      },
    wanted.salted && {
      key: 'hob.salt',
      label: 'Salt',
      value: Number(items.every(isSalted)),
      marking: standards.salt,
      measured: items.every(isSalted) ? 'yes' : 'none',
      target: 'some',
      advice: 'Salt it. Early delays the crust, and late stays as flakes.',
      fault: 'hob.unsalted',
    },
    wanted.wokHei && {
      key: 'hob.breaths',
      label: 'Wok hei',
      value: breaths,
      marking: standards.breaths,
      measured: `${breaths} at the peak`,
      target: `${standards.breaths.full} tosses at the peak`,
      advice: 'Turn the dial right up, and toss each time the wok flickers.',
      fault: 'hob.breathless',
      praise: 'hob.breathed',
    },
    ordered > 1 && {
      key: 'hob.helpings',
      label: 'Helpings',
      value: helpings / ordered,
      marking: standards.helpings,
      measured: String(helpings),
      target: `${ordered} or more`,
      advice: 'Add a handful before it goes in.',
      fault: 'hob.mean',
    },
    verb === 'deep_fry' && {
      ...asShare(
        most(({ grease }) => grease),
        standards.grease,
      ),
      key: 'hob.grease',
      label: 'Grease',
      advice: 'Wait for the oil to shimmer, keep the dial up, and fry no more than was ordered.',
      fault: 'hob.greasy',
    },
  ];
  return all.flatMap((each) => (each ? tally({ ...each, role: 'technique', group }) : []));
}

export function judge(task: Task<Wanted>, served: Served, setup: HobSetup): Finding[] {
  const { verb, wanted, portion, isLast } = task;
  const { standards } = setup.tuning;
  const pieces = piecesOf(portion, served);
  const group = wanted.wokHei ? 'THE WOK' : `THE ${portion.food.noun.toUpperCase()}`;
  const advice = { ...IN_A_PAN, ...ADVICE[wanted.wokHei ? 'wok' : verb] };
  const findings = [
    judgeCooking(task, { dish: 'sear', group, standards, advice }, served),
    wanted.even &&
      isLast &&
      judgeEnds(
        pieces.flatMap(({ faces }) => faces),
        group,
        standards.ends,
      ),
    wanted.basted && judgeButter(pieces, setup),
    judgeMethod(
      task,
      pieces.map(({ item }) => item),
      group,
      setup,
    ),
    verb !== 'boil' &&
      is(portion.food, 'shell') &&
      nought(served.standards.wrongMethodWeight, {
        key: 'sear.shell',
        role: 'presence',
        label: 'The outside',
        group,
        measured: 'shell',
        target: 'fried',
        advice: 'Nothing fries through a shell. It is for boiling.',
        fault: 'sear.shell',
      }),
  ];
  return findings.flatMap((finding) => finding || []);
}

export function inspect(
  _: Served,
  { tuning: { standards } }: HobSetup,
  { spilt }: HobState,
): Finding[] {
  return mishap({
    ...asShare(spilt, standards.spill),
    key: 'bench.spill',
    label: 'Boiled over',
    target: 'none',
    advice: 'When the foam climbs, turn the dial down, and take any lid off.',
    fault: 'hob.boiledOver',
  });
}
