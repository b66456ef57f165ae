import { ADVICE } from '../../../src/stations/knife/advice.ts';
import { strokeCommands } from '../../../src/stations/knife/bot/strokes.ts';
import { knifeAngle } from '../../../src/stations/knife/state.ts';
import { load, toastFor } from '../../support/cooking.ts';
import {
  COLUMNS,
  coverWith,
  dipIn,
  scrapes,
  strokesAt,
  takeFromDrawer,
  tapAt,
  tapEverywhere,
  thinMarmalade,
} from '../../support/knife.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

/** On plain bread, where the toaster has nothing to add. */
const onBread = (...spreads) =>
  recipeDay(
    { a: 'white' },
    spreads.map((spread) => ({ do: 'spread', item: 'a', with: spread })),
  );
const JAM = onBread('jam');
const jam = coverWith('jam', 0.33);
const flip = [{ type: 'flip', item: 'a' }, 1];
const wholemeal = [...load('wholemeal'), ...toastFor(15)];
const fridgeButter = (angle) => [...wholemeal, ...coverWith('fridge_butter', angle)];
const lateButter = (angle) => [...wholemeal, 50, ...coverWith('fridge_butter', angle)];
const honey = (angle) => [...coverWith('honey', angle), 5];
const MARMALADE = recipeDay({ a: 'white' }, [
  { do: 'spread', item: 'a', with: 'marmalade', thickness: 0.12 },
]);
const marmalade = thinMarmalade();
const heap = [1, 2, 3].flatMap(() => [
  ...dipIn('marmalade'),
  ...Array.from({ length: 8 }, () => tapAt(0.5, 0.5)).flat(),
]);

const jamFrom = (from, to) => [...dipIn('jam'), ...strokeCommands(from, to), 0.4];
const withinTheCrust = [
  knifeAngle(0.33),
  ...[0.26, 0.38, 0.5, 0.62, 0.74].flatMap((x) => jamFrom({ x, y: 0.2 }, { x, y: 0.8 })),
];
const CORNERS = [
  { x: 0.1, y: 0.07 },
  { x: 0.9, y: 0.07 },
  { x: 0.9, y: 0.9 },
  { x: 0.1, y: 0.9 },
];
const roundTheCrust = CORNERS.flatMap((corner, index) => jamFrom(CORNERS.at(index - 1), corner));

testAdvice(ADVICE, {
  undipped: { day: JAM, mistaken: strokesAt(COLUMNS), advised: jam },
  faceDown: { day: JAM, mistaken: [...jam, ...flip], advised: jam },
  unreached: [
    { day: JAM, mistaken: coverWith('jam', 0.33, COLUMNS.slice(0, 3)), advised: jam },
    {
      day: JAM,
      mistaken: [knifeAngle(0.33), ...dipIn('jam'), ...COLUMNS.flatMap((x) => tapAt(x, x))],
      advised: jam,
    },
  ],
  dry: {
    day: JAM,
    mistaken: [knifeAngle(0.33), ...dipIn('jam'), ...strokesAt(COLUMNS)],
    advised: jam,
  },
  steep: [
    { day: JAM, mistaken: coverWith('jam', 0.5), advised: jam },
    { day: onBread('honey'), mistaken: honey(0.62), advised: honey(0.43) },
  ],
  dragged: [
    { day: 5, mistaken: fridgeButter(0.1), advised: fridgeButter(0.46) },
    // The order is thin, so only the crumb shows it, and just past the yellow mark would be far too thick.
    {
      day: onBread('yeast_extract'),
      mistaken: coverWith('yeast_extract', 0.2),
      advised: coverWith('yeast_extract', 0.58),
    },
  ],
  scraped: [
    { day: 5, mistaken: fridgeButter(0.8), advised: fridgeButter(0.43) },
    { day: JAM, mistaken: scrapes(0.7, 1), advised: jam },
    { day: JAM, mistaken: [...jam, ...scrapes(0.7, 2)], advised: jam },
  ],
  // Whatever the angle: following the yellow mark past the red one is no better than staying short of it.
  cold: [0.45, 0.8].map((angle) => ({
    day: 5,
    mistaken: lateButter(angle),
    advised: fridgeButter(0.5),
  })),
  thick: {
    day: onBread('yeast_extract'),
    mistaken: coverWith('yeast_extract', 0.4),
    advised: [...coverWith('yeast_extract', 0.4), knifeAngle(0.58), ...strokesAt(COLUMNS)],
  },
  spilt: { day: onBread('honey'), mistaken: honey(0.25), advised: honey(0.43) },
  inverted: {
    day: onBread('soft_butter', 'jam'),
    mistaken: [...jam, ...coverWith('soft_butter', 0.4)],
    advised: [...coverWith('soft_butter', 0.4), ...jam],
  },
  rindless: { day: MARMALADE, mistaken: marmalade, advised: [...marmalade, ...tapEverywhere()] },
  edgeless: {
    day: recipeDay({ a: 'white' }, [{ do: 'spread', item: 'a', with: 'jam', edge: true }]),
    mistaken: withinTheCrust,
    advised: [...withinTheCrust, ...roundTheCrust],
  },
  heaped: {
    day: MARMALADE,
    mistaken: [...marmalade, ...tapEverywhere(), ...heap],
    advised: [...marmalade, ...tapEverywhere()],
  },
  sharp: {
    day: { ...JAM, gear: { knife: 'drawer' } },
    mistaken: [...takeFromDrawer('bread_knife'), ...jam],
    advised: [...takeFromDrawer('butter_knife'), ...jam],
  },
  fierce: { day: 6, mistaken: scrapes(1, 4), advised: [...scrapes(1, 1), ...scrapes(0.66, 3)] },
  worn: { day: 6, mistaken: scrapes(0.72, 10), advised: scrapes(0.72, 4) },
  unscraped: { day: 6, mistaken: scrapes(0.5, 2), advised: scrapes(0.8, 2) },
  unfinished: { day: 6, mistaken: scrapes(0.7, 1), advised: scrapes(0.7, 4) },
});
