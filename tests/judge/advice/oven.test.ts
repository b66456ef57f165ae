import { dayNumbered } from '../../../src/game/days.ts';
import { ADVICE } from '../../../src/stations/oven/advice.ts';
import { carry, load, toastFor } from '../../support/cooking.ts';
import { cheeseOnToast, grillFor, rows } from '../../support/grating.ts';
import { recipeDay } from '../../support/recipes.ts';
import { door, ovenDial, roastFor, trayIn, trayOut, turnTray } from '../../support/roasting.ts';
import { testAdvice } from '../support/advice.ts';

const roast = (food, keys = {}, more = {}) =>
  recipeDay({ it: food }, [{ do: 'roast', item: 'it', ...keys }], more);
const roasted = roastFor(28);
const overGas = roast('tomatoes', {}, { gear: { oven: 'oven_gas' } });
const turned = (first, second) => [...trayIn(8), first, ...turnTray, second, ...trayOut];
const turnedWell = turned(17, 11);
const paleBread = roast('sourdough', { browning: 0.2 }, { gear: { oven: 'oven_gas' } });
const byFeel = roast('sirloin', { browning: null, core: 48 });
const stack = recipeDay({ toast: 'white', top: 'tomatoes' }, [
  { do: 'toast', item: 'toast' },
  { do: 'place', item: 'top', on: 'toast' },
  { do: 'roast', item: 'toast' },
]);
const stacked = (wait) => [
  load('white'),
  toastFor(13.3),
  carry('top', 'on:toast'),
  wait,
  carry('toast', 'oven.tray'),
];

testAdvice(ADVICE, {
  unroasted: { day: 13, mistaken: roastFor(5, 0), advised: roasted },
  doorOpen: { day: 13, mistaken: [...trayIn(8), door(true), 26, ...trayOut], advised: roasted },
  tooLow: { day: 13, mistaken: roastFor(26, 3), advised: roasted },
  pale: { day: 13, mistaken: roastFor(18), advised: roasted },
  dark: { day: 13, mistaken: roastFor(32), advised: roasted },
  coasted: { day: 13, mistaken: [...trayIn(8), 26, ovenDial(0), 8, ...trayOut], advised: roasted },
  unturned: { day: overGas, mistaken: roastFor(27), advised: turnedWell },
  turnedEarly: { day: overGas, mistaken: turned(6, 21), advised: turnedWell },
  turnedLate: { day: overGas, mistaken: turned(25, 2), advised: turnedWell },
  turnedTooLittle: {
    day: paleBread,
    mistaken: [...trayIn(5), 9.6, ...turnTray, 7, ...trayOut],
    advised: [...trayIn(5), 10, ...turnTray, 5, ...turnTray, 2, ...trayOut],
  },
  under: { day: byFeel, mistaken: roastFor(20, 3), advised: roastFor(37, 3) },
  over: { day: byFeel, mistaken: roastFor(53, 3), advised: roastFor(37, 3) },
  slowToBrown: {
    day: roast('mackerel', { core: 50 }),
    mistaken: roastFor(28, 4),
    advised: [ovenDial(10), 14, ...roastFor(8.5, 10)],
  },
  noTopHeat: {
    day: 34,
    mistaken: [...cheeseOnToast(), ...roastFor(15)],
    advised: [...cheeseOnToast(), ...grillFor()],
  },
  bareEdges: {
    day: { ...dayNumbered(34), weights: { 'shreds.cover': 0, 'shreds.scatter': 0 } },
    mistaken: [...cheeseOnToast(rows(0.4, 0.6)), ...grillFor()],
    advised: [...cheeseOnToast(), ...grillFor()],
  },
  unwarmed: {
    day: stack,
    mistaken: [...stacked(30), ...roastFor(3, 3)],
    advised: [...stacked(30), ...roastFor(20, 3)],
  },
  browned: {
    day: stack,
    mistaken: [...stacked(0), ...roastFor(10, 9)],
    advised: [...stacked(0), ...roastFor(10, 3)],
  },
});
