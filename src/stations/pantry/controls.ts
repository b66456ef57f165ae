import { type Action, action, type Controls, stockHotspot } from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { whyNoRoom } from '../../sim/items/portions.ts';
import type { Scene } from '../../sim/state.ts';
import { MOST_ON_A_SHELF } from './shelves.ts';
import { COUNTER, type PantryCommand, type PantrySetup, type PantryState } from './state.ts';

export const shelfHotspot = (shelf: number): string => `shelf:${shelf}`;

const SHELF_STEPS = { arrowup: -1, arrowdown: 1 };

function fetching(food: string, scene: Scene, more: Partial<Action>): Action {
  const take = { type: 'take', food, to: COUNTER };
  const { name } = scene.setup.foods[food]!;
  return action(`food:${food}`, name, '', [stockHotspot(food)], take, more);
}

/** The buttons are those of one shelf. Food on any shelf can be clicked. */
export function controls(
  pantry: PantryState,
  { shelves }: PantrySetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const shelf =
    lastOf<PantryCommand, 'pantry.shelf'>(queued, 'pantry.shelf')?.shelf ?? pantry.shelf;
  const { name, foods } = shelves[shelf] ?? shelves[pantry.shelf]!;
  const whyNot = whyNoRoom(scene) ?? undefined;
  const turnTo = (next: number): PantryCommand => ({ type: 'pantry.shelf', shelf: next });
  const buttons = Array.from({ length: MOST_ON_A_SHELF }, (_, index) => {
    const [food, key] = [foods[index], String(index + 1)];
    const place = `food:${key}`;
    return food
      ? fetching(food, scene, { key, place, whyNot })
      : action(place, 'Empty', key, [], turnTo(shelf), {
          brief: '',
          whyNot: 'There is nothing there.',
        });
  });
  const elsewhere = shelves.flatMap((other, index) => [
    action(shelfHotspot(index), `${other.name} shelf`, '', [shelfHotspot(index)], turnTo(index), {
      prominence: 'hidden',
    }),
    ...other.foods.flatMap((food) =>
      foods.includes(food) ? [] : fetching(food, scene, { prominence: 'hidden' }),
    ),
  ]);
  const next = action('shelf', `Shelf: ${name}`, 'x', [], turnTo((shelf + 1) % shelves.length), {
    cycles: true,
  });
  const steps = Object.entries(SHELF_STEPS).map(([key, step]) => {
    const to = turnTo((shelf + step + shelves.length) % shelves.length);
    return action(`shelf:${key}`, 'Shelf', key, [], to, { prominence: 'hidden', repeats: true });
  });
  return { actions: [next, ...buttons, ...elsewhere, ...steps] };
}
