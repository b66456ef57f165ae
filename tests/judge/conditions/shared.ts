// What must be so of a plate before the judge may say a line that any food or station can get.
import { mean, standardDeviation } from '../../../src/engine/math/scalar.ts';
import { ZERO_CELSIUS } from '../../../src/heat/core.ts';
import { piecesOf } from '../../../src/scoring/served.ts';
import {
  colourMissOf,
  middlesOf,
  onFood,
  shadesOf,
  shareOf,
  sideShadesOf,
} from '../support/measuring.ts';

const within = (value, low, high) => value >= low && value <= high;
const spanOf = (values) => Math.max(...values) - Math.min(...values);
const allPieces = ({ served }) =>
  served.setup.portions.flatMap((portion) => piecesOf(portion, served));
const isDrink = ({ food }) => food.traits.includes('drink');
const coolestOf = (plate) =>
  Math.min(...allPieces(plate).map((piece) => (isDrink(piece) ? Infinity : piece.kelvin))) -
  ZERO_CELSIUS;
const headingsOf = ({ served }, { portion }) =>
  served.setup.recipe.tasks
    .filter((task) => task.heats && task.portion.name === portion)
    .map(({ verb }) => verb);

/** The mean of the bottom half of every face, and of the top. */
function halvesOf({ pieces }) {
  const images = pieces.flatMap(({ faces }) => faces.map(({ browning }) => browning));
  const half = (from, to) =>
    mean(images.flatMap((image) => onFood(image.slice(from * image.length, to * image.length))));
  return [half(0, 0.5), half(0.5, 1)];
}

/** How many °C each middle is past the order, or outside the range that counts as cooked through. */
function middleMissesOf(plate) {
  const { core } = plate.task.wanted;
  const through = plate.pieces[0].food.throughKelvin - ZERO_CELSIUS;
  return middlesOf(plate).map((middle) =>
    core === undefined
      ? Math.min(middle - through, 0) + Math.max(middle - through - 18, 0)
      : middle - core,
  );
}

const leewayOf = ({ task }) => (task.wanted.core === undefined ? 0 : 4);
const MIDDLE = {
  right: [
    'every middle is as ordered',
    (plate) => middleMissesOf(plate).every((miss) => Math.abs(miss) <= leewayOf(plate) + 0.1),
  ],
  under: [
    'a middle is under',
    (plate) => middleMissesOf(plate).some((miss) => miss < -leewayOf(plate) - 1),
  ],
  over: [
    'a middle is over',
    (plate) => middleMissesOf(plate).some((miss) => miss > leewayOf(plate) + 1),
  ],
};

const GRADES = {
  S: [9.3, 10],
  A: [8, 9.2],
  B: [6.5, 7.9],
  C: [5, 6.4],
  D: [3.5, 4.9],
  F: [0, 3.4],
};

export const CONDITIONS = {
  '*.right': [
    'it is the colour that was ordered',
    (plate) => Math.abs(colourMissOf(plate)) <= 0.085,
  ],
  '*.nearlyThere': ['it is a little pale', (plate) => within(colourMissOf(plate), -0.125, -0.04)],
  '*.justPast': ['it is a little dark', (plate) => within(colourMissOf(plate), 0.04, 0.125)],
  '*.pale': [
    'it is browned, but far too little',
    (plate) => colourMissOf(plate) < -0.11 && mean(shadesOf(plate)) > 0.05,
  ],
  '*.dark': ['it is far too dark', (plate) => colourMissOf(plate) > 0.11],
  '*.raw': ['it has no browning to speak of', (plate) => mean(shadesOf(plate)) < 0.07],
  '*.burnt': [
    'most of it is burnt',
    (plate) => shareOf(shadesOf(plate), (shade) => shade >= 0.8) >= 0.5,
  ],
  '*.char': [
    'some of it is black',
    (plate) => shareOf(shadesOf(plate), (shade) => shade >= 0.8) > 0.02,
  ],
  '*.patchy': [
    'it is plainly of more than one shade',
    (plate) => standardDeviation(shadesOf(plate)) > 0.025,
  ],
  '*.lopsided': [
    'one half is plainly darker',
    (plate) => Math.max(...halvesOf(plate)) > 1.25 * Math.min(...halvesOf(plate)),
  ],
  '*.oneSided': [
    'it has two sides, which differ',
    (plate) => sideShadesOf(plate).length === 2 && spanOf(sideShadesOf(plate)) > 0.1,
  ],
  '*.unlike': [
    'it has many sides, which differ',
    (plate) => sideShadesOf(plate).length > 2 && spanOf(sideShadesOf(plate)) > 0.1,
  ],
  ...Object.fromEntries(
    ['*.middle', 'core', 'through'].flatMap((subject) =>
      Object.entries(MIDDLE).map(([way, condition]) => [`${subject}.${way}`, condition]),
    ),
  ),
  ...Object.fromEntries(
    Object.entries(GRADES).map(([grade, range]) => [
      `grade.${grade}`,
      [`it scores ${range.join(' to ')}`, ({ scorecard }) => within(scorecard.score, ...range)],
    ]),
  ),
  'grade.perfect': ['it scores 10', ({ scorecard }) => scorecard.score === 10],
  'bench.alarm': ['the alarm went off', ({ served }) => served.kitchen.env.alarms > 0],
  'plate.together': ['all of it is hot', (plate) => coolestOf(plate) > 44],
  'plate.cool': ['some of it is not hot', (plate) => coolestOf(plate) < 42],
  'course.cool': [
    'it is not hot',
    (plate) => coolestOf(plate) < plate.served.standards.warmth.full - 3,
  ],
  'plate.late': [
    'the customer waited past their patience',
    ({ served: { kitchen, setup }, ticket }) =>
      kitchen.tick > setup.arrivals[ticket].tick + setup.arrivals[ticket].patienceTicks,
  ],
  'meal.together': [
    'there is a drink, and all else is hot',
    (plate) => allPieces(plate).some(isDrink) && coolestOf(plate) > 44,
  ],
  'meal.cool': [
    'there is a drink, and some of the food is not hot',
    (plate) => allPieces(plate).some(isDrink) && coolestOf(plate) < 42,
  ],
  'order.wrongFood': [
    'some of it is another food',
    ({ served }) =>
      served.setup.portions.some((portion) =>
        piecesOf(portion, served).some(({ food }) => food.id !== portion.food.id),
      ),
  ],
  'order.absent': [
    'some of it is missing',
    ({ served }) =>
      served.setup.portions.some(
        (portion) => piecesOf(portion, served).length < portion.ids.length,
      ),
  ],
  'order.wrongMethod': [
    'some of it was cooked in a way that was not ordered',
    (plate) =>
      allPieces(plate).some(({ item }) =>
        Object.keys(item.cooked).some((verb) => !headingsOf(plate, item).includes(verb)),
      ),
  ],
  'order.skimped': [
    'a step was left out, or was over at once, or is the first of several and did little',
    (plate) =>
      allPieces(plate).some(({ item }) =>
        headingsOf(plate, item).some((verb, index, all) => {
          const { seconds = 0, browning = 0, warming = 0 } = item.cooked[verb] ?? {};
          return seconds < 1 || (index === 0 && all.length > 1 && (browning < 0.2 || warming < 10));
        }),
      ),
  ],
};
