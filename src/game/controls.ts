// What a player can do right now. Buttons, keys, the pointer and prompts all read this one list.
import { stationCalled, VERBS } from '../content/catalogue.ts';
import { clamp } from '../engine/math/scalar.ts';
import { type Action, action, type Controls, type Dial } from '../recipe/controls.ts';
import type { Task } from '../recipe/recipe.ts';
import type { Command } from '../sim/commands.ts';
import { itemsOf } from '../sim/items/item.ts';
import { PLATE, stationOf } from '../sim/items/slot.ts';
import { whyNotServe } from '../sim/kitchen.ts';
import { stationsIn } from '../sim/station.ts';
import { type Load, loadsIn } from './carrying.ts';
import type { DayScene } from './plan.ts';

export interface KitchenControls extends Controls {
  readonly loads: readonly Load[];
  /** Whether picking things up has a button. Where one dish has its own buttons, it would be clutter. */
  readonly showsPickUp?: boolean;
}

export const NO_CONTROLS: KitchenControls = { actions: [], loads: [] };

export function actionAt({ actions }: Controls, hotspot: string | null): Action | undefined {
  return actions.find(({ hotspots }) => hotspot !== null && hotspots.includes(hotspot));
}

export function turnDial({ type, min, max }: Dial, level: number): Command {
  return { type, level: clamp(Math.round(level), min, max) };
}

/** Whether the cook has made a start on it. */
export function isBegun(task: Task, scene: DayScene): boolean {
  const items = itemsOf(task.portion.name, scene);
  const verb = VERBS[task.verb]!;
  const state = scene.kitchen.stations[task.station];
  if (verb.isBegun) return verb.isBegun(task, state, scene);
  return !task.heats || items.some(({ cooked }) => task.verb in cooked);
}

/** The plate is in view from every station, and is worth turning to only to put a dish together. */
export function canTurnTo(station: string, scene: DayScene): boolean {
  const { kitchen, setup } = scene;
  if (station === kitchen.focus || !stationCalled(station).look) return false;
  if (station !== PLATE) return true;
  return (
    setup.portions.length > 1 && kitchen.items.some(({ slot }) => stationOf(slot, scene) === PLATE)
  );
}

/** What belongs to no one station: looking elsewhere, and serving. */
function kitchenActions(scene: DayScene, others: readonly Action[]): Action[] {
  const next = scene.setup.recipe.tasks.find((task) => !isBegun(task, scene));
  const canServe = !whyNotServe(scene);
  const looks = scene.setup.stations.flatMap(({ rules: { id: station } }) => {
    const { look } = stationCalled(station);
    if (!look || !canTurnTo(station, scene)) return [];
    const key = others.some((other) => other.key === look.key) ? '' : look.key;
    const prominence = canServe && station === next?.station ? 'main' : 'plain';
    const command = { type: 'look', station };
    return action(`look:${station}`, look.label, key, look.hotspots, command, prominence);
  });
  // Food that has not been cooked can be served by the bell, but not by a stray key.
  const key = next && canServe ? '' : 'enter';
  const prominence = canServe && !next ? 'main' : 'hidden';
  return [...looks, action('serve', 'Serve', key, ['bell'], { type: 'serve' }, prominence)];
}

/** `queued` are commands that the next tick will obey, so that two quick presses count as two. */
export function controlsFor(scene: DayScene, queued: readonly Command[] = []): KitchenControls {
  const { focus, served } = scene.kitchen;
  if (served) return NO_CONTROLS;
  const [inView, ...anywhere] = stationsIn(scene)
    .filter(({ rules: { id } }) => id === focus || !stationCalled(id).look)
    .toSorted(
      (first, second) => Number(second.rules.id === focus) - Number(first.rules.id === focus),
    )
    .map(({ rules, state, setup }) =>
      stationCalled(rules.id).controls(state, setup, scene, queued),
    );
  const actions = [inView!, ...anywhere].flatMap((controls) => controls.actions);
  const { day, portions } = scene.setup.recipe;
  return {
    ...inView,
    actions: [...actions, ...kitchenActions(scene, actions)],
    loads: loadsIn(scene, inView!.chosen),
    showsPickUp: portions.length > 1 || day.number === 0,
  };
}
