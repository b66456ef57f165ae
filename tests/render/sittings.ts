// How each food is put on show: a day, a station, and commands with waits in ticks.
import { BREADS } from '../../src/content/breads.ts';
import { dayNumbered } from '../../src/game/days.ts';

function toast(bread) {
  const day = dayNumbered(1);
  const toaster = { ...day.toaster, breads: [bread], order: { ...day.toaster.order, bread } };
  const lever = (down) => ({ type: 'toaster.lever', down });
  const steps = [{ type: 'toaster.load', bread }, 45, lever(true), 1, lever(false), 120];
  return { day: { ...day, toaster }, station: 'toaster', steps };
}
const fried = (day) => ({
  day: dayNumbered(day),
  station: 'hob',
  steps: [{ type: 'hob.food', inside: true }, 60],
});
/** On gas, where no chimney of coals is in the way. */
function grilled(number) {
  const day = dayNumbered(24);
  const grill = { ...day.grill, order: dayNumbered(number).grill.order };
  const steps = [{ type: 'grill.move', piece: 0, x: 32, y: 32 }, 60];
  return { day: { ...day, grill }, station: 'grill', steps };
}

export const FOODS = {
  ...Object.fromEntries(Object.keys(BREADS).map((bread) => [`${bread} bread`, toast(bread)])),
  tomatoes: { day: dayNumbered(13), station: 'oven' },
  steak: fried(16),
  'stir-fry': fried(20),
  chips: fried(22),
  fish: fried(26),
  bacon: fried(28),
  sausage: grilled(15),
  burger: grilled(24),
  chop: grilled(27),
  brûlée: { day: dayNumbered(23), station: 'torch' },
};
