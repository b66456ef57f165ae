import { sum } from '../../../src/engine/math/scalar.ts';
import { partOf } from '../../../src/sim/items/drink.ts';
import { unitsInFruit } from '../../../src/stations/juicer/measures/bench.ts';
import { glassOf } from '../../../src/stations/juicer/rules/fruit.ts';
import { recorded, spiltBy } from '../../../src/stations/juicer/rules/record.ts';
import { isRunning } from '../../../src/stations/juicer/rules/straining.ts';

export function surfacesHeld({ kitchen }) {
  return kitchen.stations.juicer.fruit?.halves.map(({ surface }) => surface) ?? [];
}

/** While the reamer is at work the probes are behind the fields, and are taken at their word. */
async function atTheStation(cook) {
  const { juicer } = cook.kitchen.stations;
  const { fruit, strainer, falling } = juicer;
  const isBehind = isRunning(juicer, cook.kitchen.tick) || fruit.halves.some(({ held }) => !held);
  const inFruit = isBehind
    ? sum(fruit.halves.map(({ left }) => left))
    : await unitsInFruit(cook, 'juice');
  return inFruit + falling.juice + strainer.juice + strainer.pulp;
}

/** Each glass against the juice that its fruit had. */
export async function massError(cook) {
  const filling = glassOf(cook.kitchen.stations.juicer, cook);
  const pending = filling ? await atTheStation(cook) : 0;
  const errors = cook.kitchen.items.map((item) => {
    const found = partOf(item, 'juice') + spiltBy(item) + recorded(item, 'binned');
    return Math.abs(partOf(item, 'held') - found - (item === filling ? pending : 0));
  });
  return sum(errors);
}
