import { sum } from '../../../src/engine/math/scalar.ts';
import { unitsIn } from '../../../src/sim/items/film.ts';
import { filmOn, noted } from '../../../src/sim/items/liquid.ts';

export const surfacesHeld = ({ kitchen }) => [kitchen.stations.hob.element];

/** What has left each cup, against what is in its film. */
export async function massError({ kitchen, backend }) {
  const poured = kitchen.items.filter((item) => filmOn(item) !== undefined);
  const films = await backend.read(poured.map(filmOn));
  return sum(poured.map((item, nth) => Math.abs(noted(item, 'ladled') - unitsIn(films[nth]))));
}
