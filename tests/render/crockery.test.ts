// The real models on their real crockery, measured by their vertices.
import { Vector3 } from 'three/webgpu';
import { expect, test } from 'vitest';

import { FOODS, foodsIn, RAW_FOODS } from '../../src/content/catalogue.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { castShadow, gatherCasters } from '../../src/render/baking/cast-shadow.ts';
import { PLATTER } from '../../src/render/crockery/platter.ts';
import { SIDE_PLATE } from '../../src/render/crockery/side-plate.ts';
import { FieldAtlas } from '../../src/render/fields/field-atlas.ts';
import { Items } from '../../src/render/items/items.ts';
import { Kits } from '../../src/render/items/kits.ts';
import { Whereabouts } from '../../src/render/items/whereabouts.ts';
import { Plate } from '../../src/render/serving/plate.ts';
import { LAYER } from '../../src/render/shading/layers.ts';
import { createMaterials } from '../../src/render/shading/materials.ts';
import { enamelPlate } from '../../src/stations/outdoors/present/view/enamel.ts';
import { cookBy, planFor } from '../support/cooking.ts';
import { pairDay } from '../support/recipes.ts';

/** In slice widths. Food gives a little where it rests. */
const TOUCHING = 0.035;
const PIXELS_PER_WIDTH = 100;
const OVERHEAD = { height: 4, side: 2.6 };
const ENAMEL = enamelPlate([255, 255, 255], [0, 0, 0]);
/** Flour and milk make no day by themselves. */
const ONE_OF_EACH = RAW_FOODS.filter(({ verbs }) => Object.keys(verbs).join() !== 'whisk')
  .filter(({ id, family }) => family !== 'bread' || id === 'white')
  .map(({ id }) => id);

const materials = createMaterials('light');
const atlas = new FieldAtlas({ kind: 'cpu', width: 1, height: 1, tiles: [] });
const kits = new Kits({ materials, atlas });

/** The height of the crockery's upper side under a point. */
function heightsOf({ dish, root }) {
  const { height, side } = OVERHEAD;
  const origin = new Vector3(-side / 2, height, -side / 2).add(root.position);
  const [across, up, normal] = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, -1, 0)];
  const above = { origin, across, up, normal, width: side, height: side };
  const depths = castShadow([gatherCasters(dish, above)], above, up, PIXELS_PER_WIDTH);
  const pixel = (widths) => Math.floor(widths * PIXELS_PER_WIDTH);
  return ({ x, z }) => height - depths.at(pixel(x - origin.x), pixel(z - origin.z));
}

function leastClearance(root, heightUnder) {
  const point = new Vector3();
  let least = Infinity;
  root.updateWorldMatrix(true, true);
  root.traverseVisible((mesh) => {
    if (!mesh.isMesh || mesh.renderOrder === LAYER.shadows) return;
    for (let index = 0; index < mesh.geometry.attributes.position.count; index += 3) {
      mesh.getVertexPosition(index, point).applyMatrix4(mesh.matrixWorld);
      least = Math.min(least, point.y - heightUnder(point));
    }
  });
  return least;
}

/** A slice that is to be toasted is still in the stock, and one that is to be fried is an item. */
async function kitchenOf(id) {
  const verb = Object.keys(FOODS[id].verbs).find((each) => each !== 'toast');
  return (await cookBy(planFor(pairDay(id, verb)), [])).cook;
}

/** With every quality at `amount`. What no station shows lies on the plate. */
async function plated({ kitchen, setup: usual }, amount, shot, crockery) {
  const setup = { ...usual, foods: foodsIn(DEFAULT_TUNING, () => amount) };
  const shelves = await kits.load(setup, false);
  const plate = new Plate(materials);
  const items = new Items(plate, materials.prop);
  plate.dress(1, crockery ?? shelves.get(setup.portions[0].food.id).kit.crockery);
  items.dress(setup, shelves);
  const frame = { kitchen, tick: kitchen.tick, seconds: 10, shot, reducedMotion: true };
  const where = new Whereabouts({ kitchen, setup }, new Map(), shot === 'verdict');
  plate.update(frame, 1);
  where.views.set('plate', plate.slot);
  items.update({ hand: null, path: () => null, shownTick: frame.tick, where, ...frame });
  return { plate, views: [...items.views.values()] };
}

test.each(ONE_OF_EACH)('%s rests on whatever it is served on, however thick it is', async (id) => {
  const cook = await kitchenOf(id);
  for (const [name, crockery] of Object.entries({ own: undefined, PLATTER, ENAMEL }))
    for (const shot of ['station', 'verdict']) {
      let heightUnder;
      for (const amount of [-1, 1]) {
        const { plate, views } = await plated(cook, amount, shot, crockery);
        heightUnder ??= heightsOf(plate);
        const least = Math.min(...views.map(({ root }) => leastClearance(root, heightUnder)));
        expect.soft(Math.abs(least), `${name} ${shot} ${amount}: ${least}`).toBeLessThan(TOUCHING);
      }
    }
});

test('each family but bread has crockery of its own', async () => {
  const served = new Map();
  for (const id of ONE_OF_EACH) {
    const shelves = await kits.load((await kitchenOf(id)).setup, false);
    served.set(FOODS[id].family, shelves.get(id).kit.crockery ?? SIDE_PLATE);
  }
  expect(served.get('bread')).toBe(SIDE_PLATE);
  expect(new Set(served.values()).size).toBe(served.size);
});

test.each(['sirloin', 'chips'])('%s that is called thick is plainly so', async (id) => {
  const cook = await kitchenOf(id);
  const heightAt = async (amount) => (await plated(cook, amount, 'station')).views[0].height;
  // A third either way is the least that the ticket remarks on.
  expect((await heightAt(1 / 3)) / (await heightAt(-1 / 3))).toBeGreaterThan(1.7);
});

test('a thin steak and then a thick one are one model, and what is picked follows it', async () => {
  const cook = await kitchenOf('sirloin');
  const sized = async (amount) => {
    const [view] = (await plated(cook, amount, 'station')).views;
    const { min, max } = view.target(false, false).volume;
    return { model: view.model, top: view.top.position.y, picked: max.y - min.y };
  };
  const [thin, thick] = [await sized(-1), await sized(1)];
  expect(thick.model).toBe(thin.model);
  expect(thick.top - thin.top).toBeGreaterThan(0.15);
  expect(thick.picked - thin.picked).toBeCloseTo(thick.top - thin.top);
});
