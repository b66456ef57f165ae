// The cook's notes: what can be seen at the station in view, in words. Captions tell the rest.
import type { Day } from '../../recipe/day.ts';
import { shadeName } from '../../recipe/words.ts';
import { shadeOf } from '../../bots/script.ts';
import type { PiecePercept } from '../../stations/grill/rules/percept.ts';
import type { Percept } from '../../sim/percept.ts';
import type { StationName } from '../../sim/state.ts';
import { mean } from '../../engine/math/scalar.ts';
import { colourOf, palestQuarter, type Scale, wordsAt } from './colour.ts';

type Notes = (percept: Percept, day: Day) => (string | false | null | undefined)[];

/** By the share of the toast that has any on it. */
const COVERAGE: Scale = [
  [0, 'none yet'],
  [0.02, 'a corner covered'],
  [0.35, 'half covered'],
  [0.7, 'a few bare patches'],
  [0.94, 'all covered'],
];
/** By its thickness over what was ordered. */
const THICKNESS: Scale = [
  [0, ', too thin'],
  [0.65, ''],
  [1.35, ', too thick'],
];
const JUICE: Scale = [
  [0, 'no juice yet'],
  [0.1, 'juice red'],
  [0.5, 'juice pink'],
  [0.8, 'juice nearly golden'],
  [1, 'juice golden'],
];
const CHIMNEY: Scale = [
  [0, 'The coals are black'],
  [0.05, 'The coals glow from below'],
  [1, 'The coals are alight'],
];
const HOB_GLOW: Scale = [
  [0, 'The hob is cold'],
  [1, 'The hob is low'],
  [4, 'The hob is hot'],
  [8, 'The hob is fierce'],
];
const NEARLY_BARE_BLADE = 0.1;
/** The torch has done too little before this for any part to stand out. */
const SUGAR_SHOWS_FROM = 0.1;

const toaster: Notes = ({ toaster: seen }, day) => [
  seen!.picture &&
    `Toast: ${shadeName(shadeOf(seen!.picture))}, ${colourOf(seen!.picture, day.toaster!.order.browning)}`,
];

const knife: Notes = (percept, day) => {
  const { order } = day.knife!;
  const { picture, load, tool } = percept.knife!;
  if (order.task === 'rescue') return toaster(percept, day);
  const cells = picture?.filter((cell) => cell !== null) ?? [];
  const covered = cells.filter((cell) => cell > 0);
  const thickness = covered.length > 0 ? wordsAt(THICKNESS, mean(covered) / order.thickness) : '';
  return [
    picture && `Spread: ${wordsAt(COVERAGE, covered.length / cells.length)}${thickness}`,
    tool && load <= NEARLY_BARE_BLADE && 'The blade is bare',
  ];
};

const oven: Notes = ({ oven: seen }, day) => [
  seen!.picture && `On the tray: ${colourOf(seen!.picture, day.oven!.order.browning)}`,
];

const hob: Notes = ({ hob: seen, outdoors }, day) => {
  const { picture, foodPlace, glow, sand, beads } = seen!;
  const { order, glassSeconds } = day.hob!;
  const started = foodPlace !== 'board';
  return [
    !started && wordsAt(HOB_GLOW, glow),
    started &&
      picture &&
      order.browning !== undefined &&
      `On top: ${colourOf(picture, order.browning)}`,
    started &&
      glassSeconds > 0 &&
      (sand === 'running' ? 'The sand is running' : 'The sand has stopped'),
    foodPlace === 'resting' && order.rested && (beads > 0 ? 'Juice stands on it' : 'It has rested'),
    outdoors?.failing && 'The flame is failing',
  ];
};

/** Six pieces are too many to read out, so they are told as one, by the least cooked juice. */
function pieceNote(pieces: readonly PiecePercept[], ordered: number): string | false {
  const seen = pieces.filter(({ place, picture }) => place === 'grate' && picture);
  if (seen.length === 0) return false;
  const colour = colourOf(
    seen.flatMap(({ picture }) => picture!),
    ordered,
  );
  return `On top: ${colour}, ${wordsAt(JUICE, Math.min(...seen.map(({ juice }) => juice ?? 0)))}`;
}

const grill: Notes = ({ grill: seen, outdoors }, day) => {
  const { caught, pieces } = seen!;
  const waiting = pieces.every(({ place }) => place === 'board');
  return [
    waiting && caught !== null && wordsAt(CHIMNEY, caught),
    pieceNote(pieces, day.grill!.order.browning),
    outdoors?.failing && 'The flame is failing',
  ];
};

const torch: Notes = ({ torch: seen }, day) => [
  `Sugar: ${colourOf(seen!.picture, day.torch!.order.browning)}`,
  shadeOf(seen!.picture) >= SUGAR_SHOWS_FROM && `Palest at the ${palestQuarter(seen!.picture)}`,
];

const NOTES: Readonly<Record<StationName, Notes>> = { toaster, knife, oven, hob, grill, torch };

export function cooksNotes(percept: Percept, day: Day, station: StationName): string[] {
  return NOTES[station](percept, day).filter((note) => typeof note === 'string');
}
