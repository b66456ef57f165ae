// What a player can do right now. Buttons, keys, the pointer and prompts all read this one list.
import { stationCalled, verbCalled } from '../content/catalogue.ts';
import { clamp } from '../engine/math/scalar.ts';
import { type Action, action, type Controls, type Dial, mainIf } from '../recipe/controls.ts';
import type { Task } from '../recipe/recipe.ts';
import { capitalised } from '../recipe/words.ts';
import type { Command } from '../sim/commands.ts';
import { itemsOf } from '../sim/items/item.ts';
import { PLATE, stationOf } from '../sim/items/slot.ts';
import { whyNotServe } from '../sim/kitchen.ts';
import type { KitchenSetup } from '../sim/state.ts';
import { stationsIn } from '../sim/station.ts';
import { type Needs, needsOf } from './bar.ts';
import { type Load, loadsIn } from './carrying.ts';
import { type DayScene, recipeInHand } from './plan.ts';

export interface KitchenControls extends Controls {
  /** The station in view. */
  readonly focus?: string;
  /** What can be done now. */
  readonly actions: readonly Action[];
  /** The bar, with those that cannot: the station's own buttons, and those that every station has. */
  readonly buttons: {
    readonly own: readonly Action[];
    readonly shared: readonly Action[];
    /** The stations to turn to, where they are too many to be among the shared buttons. */
    readonly ways: readonly Action[];
  };
  /** The room that each of the cook's stations asks of the bar. */
  readonly needs: readonly Needs[];
  readonly loads: readonly Load[];
  /** Whether picking things up has a button. Where one dish has its own buttons, it would be clutter. */
  readonly showsPickUp?: boolean;
}

export const NO_CONTROLS: KitchenControls = {
  actions: [],
  buttons: { own: [], shared: [], ways: [] },
  needs: [],
  loads: [],
};

/** More stations than this have a rail of their own. */
const MOST_LOOKS_IN_THE_BAR = 7;

/** A station's buttons are the same for a whole cook, so they are counted once. */
const NEEDS = new WeakMap<KitchenSetup, readonly Needs[]>();

export function dimmedIn({ buttons: { own, shared, ways } }: KitchenControls): Action[] {
  return [...own, ...shared, ...ways].filter(({ whyNot }) => whyNot);
}

export function actionAt({ actions }: Controls, hotspot: string | null): Action | undefined {
  return actions.find(({ hotspots }) => hotspot !== null && hotspots.includes(hotspot));
}

export function turnDial({ type, min, max }: Dial, level: number): Command {
  return { type, level: clamp(Math.round(level), min, max) };
}

/** Whether the cook has made a start on it. */
export function isBegun(task: Task, scene: DayScene): boolean {
  const items = itemsOf(task.portion.name, scene);
  const verb = verbCalled(task.verb);
  const state = scene.kitchen.stations[task.station];
  if (verb.isBegun) return verb.isBegun(task, state, scene);
  return !task.heats || items.some(({ cooked }) => task.verb in cooked);
}

function hasSeveral({ isOpen, portions }: KitchenSetup): boolean {
  return isOpen || portions.length > 1;
}

/** The plate is in view from every station, and is worth turning to only to put a dish together. */
export function canTurnTo(station: string, scene: DayScene): boolean {
  const { kitchen, setup } = scene;
  if (station === kitchen.focus || !stationCalled(station).look) return false;
  if (station !== PLATE) return true;
  return hasSeveral(setup) && kitchen.items.some(({ slot }) => stationOf(slot, scene) === PLATE);
}

/** Why the plate is not worth serving yet, although the rules would let it go. */
function whyTooSoon(scene: DayScene): string | undefined {
  const next = recipeInHand(scene).tasks.find((task) => !isBegun(task, scene));
  if (!next) return undefined;
  const verb = verbCalled(next.verb);
  return `Yet to be ${verb.done}: the ${verb.noun?.(next) ?? next.portion.food.noun}.`;
}

/** One for each station that is ever worth turning to, if there are several. */
function lookActions(scene: DayScene, others: readonly Action[]): Action[] {
  const { kitchen, setup } = scene;
  const next =
    !whyNotServe(scene) && recipeInHand(scene).tasks.find((task) => !isBegun(task, scene));
  // An open kitchen's cook goes from the shelves to the plate.
  const isFirst = ({ rules }: KitchenSetup['stations'][number]): number =>
    Number(setup.isOpen && rules.id === setup.focus);
  const inOrder = setup.stations.toSorted((first, second) => isFirst(second) - isFirst(first));
  const looks = inOrder.flatMap(({ rules: { id: station } }) => {
    const { look } = stationCalled(station);
    if (!look || (station === PLATE && !hasSeveral(setup))) return [];
    const key = others.some((other) => other.key === look.key) ? '' : look.key;
    const whyNot = station === kitchen.focus ? `This is the ${station}.` : 'The plate is empty.';
    return action(
      `look:${station}`,
      look.label,
      key,
      [],
      { type: 'look', station },
      {
        brief: capitalised(station),
        prominence: mainIf(next && station === next.station),
        ...(canTurnTo(station, scene) ? { hotspots: look.hotspots } : { whyNot }),
      },
    );
  });
  return looks.length > 1 ? looks : looks.map((look) => ({ ...look, prominence: 'hidden' }));
}

/** Food that has not been cooked can be served by the bell, but not by a stray key. */
function serveActions(scene: DayScene): Action[] {
  const [refusal, tooSoon] = [whyNotServe(scene), whyTooSoon(scene)];
  const serve = action(
    'serve',
    'Serve',
    'enter',
    ['bell'],
    { type: 'serve' },
    { prominence: 'main' },
  );
  const whyNot = refusal ?? tooSoon;
  if (!whyNot) return [serve];
  const warning = refusal ? undefined : tooSoon;
  return [
    { ...serve, whyNot },
    { ...serve, key: '', prominence: 'hidden', warning },
  ];
}

function needsIn(scene: DayScene): readonly Needs[] {
  const needs =
    NEEDS.get(scene.setup) ??
    stationsIn(scene).flatMap(({ rules: { id }, state, setup }) => {
      const station = stationCalled(id);
      return station.look ? needsOf(station.controls(state, setup, scene, [])) : [];
    });
  NEEDS.set(scene.setup, needs);
  return needs;
}

const hasButton = ({ prominence }: Action): boolean => prominence !== 'hidden';

/** `queued` are commands that the next tick will obey, so that two quick presses count as two. */
export function controlsFor(scene: DayScene, queued: readonly Command[] = []): KitchenControls {
  const { focus, served } = scene.kitchen;
  if (served) return NO_CONTROLS;
  const controlsOf = (isMeant: (id: string) => boolean): Controls[] =>
    stationsIn(scene)
      .filter(({ rules }) => isMeant(rules.id))
      .map(({ rules, state, setup }) =>
        stationCalled(rules.id).controls(state, setup, scene, queued),
      );
  const inView = controlsOf((id) => id === focus)[0]!;
  const anywhere = controlsOf((id) => id !== focus && !stationCalled(id).look).flatMap(
    ({ actions }) => actions,
  );
  const own = inView.actions;
  const looks = lookActions(scene, [...own, ...anywhere]);
  const ways = looks.length > MOST_LOOKS_IN_THE_BAR ? looks : [];
  const shared = [...anywhere, ...(looks === ways ? [] : looks), ...serveActions(scene)];
  const { day, portions } = scene.setup.recipe;
  return {
    ...inView,
    focus,
    actions: [...own, ...shared, ...ways].filter(({ whyNot }) => !whyNot),
    buttons: { own: own.filter(hasButton), shared: shared.filter(hasButton), ways },
    needs: needsIn(scene),
    loads: loadsIn(scene, inView.chosen),
    showsPickUp: portions.length > 1 || day.number === 0,
  };
}
