// knob → source → lining → the air about the tray.
import { seedFor } from '../../engine/math/random.ts';
import { addPart, createState, partAt, step } from '../../heat/core.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import type { Contact } from '../../sim/items/contact.ts';
import { placementOn } from '../../sim/items/floor.ts';
import { is } from '../../sim/items/food.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { baseOf, PLATE } from '../../sim/items/slot.ts';
import { gasFlame, newBurner, patternOps, stepBurner } from '../../sim/sources/burner.ts';
import { coolingPace } from '../../sim/sources/environment.ts';
import { exposure } from '../../sim/sources/pattern.ts';
import type { Slot, StationRules, TickContext } from '../../sim/state.ts';
import { takeSurface } from '../../sim/surfaces.ts';
import { through } from '../../sim/tuning.ts';
import { DOOR_SHUT, isSliding, obey, TRAY_INSIDE } from './commands.ts';
import { noteRoasting } from './history.ts';
import {
  type OvenPercept,
  type OvenSetup,
  type OvenState,
  TRAY,
  TRAY_FLOOR,
  TRAY_TICKS,
} from './state.ts';

/** Its size cancels out, and `lagSeconds` alone sets its pace. */
const LINING = { mass: 1, area: 1 };

export function liningKelvin({ heat }: OvenState): number {
  return partAt(heat, 0).T;
}

/** The oven's temperature, put back on the 0..10 scale. */
export function heatInside(oven: OvenState, { tuning }: OvenSetup): number {
  return oven.source
    ? Math.max(0, liningKelvin(oven) - oven.heat.ambient) / tuning.kelvinPerOutput
    : oven.output;
}

function drawPattern(oven: OvenState, { tuning }: OvenSetup, { ops, setup }: TickContext): void {
  const seed = seedFor(setup.seed, 'oven');
  ops.push(...patternOps(oven, [oven.element], tuning.pattern, seed, setup.hotSpots));
  oven.edition++;
}

function create(setup: OvenSetup, context: TickContext): OvenState {
  const oven: OvenState = {
    element: takeSurface('pattern', context),
    edition: 0,
    dial: 0,
    doorOpen: false,
    ...newBurner(setup.source, seedFor(context.seed, 'oven source')),
    heat: createState({ ambient: context.env.ambientKelvin }),
    tray: { place: 'bench', sinceTick: 0, turned: false },
    show: { doorTick: null, turnedTick: null },
  };
  addPart(oven.heat, { material: context.setup.materials.steel, ...LINING });
  drawPattern(oven, setup, context);
  for (const item of itemsOf(setup.laidOut ?? '', context))
    if (item.slot === PLATE) item.slot = TRAY;
  return oven;
}

function stepOven(oven: OvenState, setup: OvenSetup, context: TickContext): void {
  const { tray } = oven;
  const { kelvinPerOutput, lagSeconds, openDoorLoss } = setup.tuning;
  if (stepBurner(oven, oven.dial, context)) drawPattern(oven, setup, context);
  if (isSliding(oven) && context.tick - tray.sinceTick >= TRAY_TICKS.travel) {
    tray.place = tray.place === 'entering' ? 'oven' : 'bench';
    tray.sinceTick = context.tick;
    context.events.push({ kind: 'traySet' });
  }
  const lining = partAt(oven.heat, 0);
  const wattsPerKelvin = (LINING.mass * lining.material.c) / lagSeconds;
  lining.power = oven.output * kelvinPerOutput * wattsPerKelvin;
  lining.h = wattsPerKelvin * (oven.doorOpen ? openDoorLoss * coolingPace(context.env) : 1);
  step(oven.heat, TICK_SECONDS);
  if (tray.place !== 'oven') return;
  for (const item of context.kitchen.items)
    if (baseOf(item, context).slot === TRAY)
      noteRoasting(item, oven, setup, heatInside(oven, setup));
}

function traySlot(oven: OvenState, setup: OvenSetup): Slot {
  const { place, turned } = oven.tray;
  const { pattern, h, browningLevel, topHeat } = setup.tuning;
  return {
    id: TRAY,
    where: 'on the tray',
    arrivingTicks: 30,
    floor: TRAY_FLOOR,
    closed: place !== 'bench' && !oven.doorOpen ? DOOR_SHUT : null,
    whyNotServe: place === 'bench' ? null : TRAY_INSIDE,
    refusal(_, food) {
      if (food.surface === 'sugar') return 'The custard would curdle before the sugar browned.';
      return is(food, 'dish') ? 'The glass would crack in there.' : null;
    },
    contacts(item, food) {
      if (place !== 'oven') return null;
      const power = heatInside(oven, setup);
      const air = {
        medium: 'air',
        kelvin: liningKelvin(oven),
        h,
        verb: power >= 1 ? 'roast' : undefined,
        power,
        browns: through(power, browningLevel),
        map: exposure(oven.edition, oven.element, pattern, () =>
          placementOn(TRAY_FLOOR, item, food, turned),
        ),
      } satisfies Contact;
      if (!oven.topHeat) return [air, air];
      // The tray shades what faces it, which only the air warms.
      return [
        { ...air, medium: 'radiance', h: topHeat.h, browns: air.browns * topHeat.browns },
        { medium: 'air', kelvin: air.kelvin, h, verb: air.verb },
      ];
    },
  };
}

export const RULES: StationRules<OvenSetup, OvenState, OvenPercept> = {
  id: 'oven',
  create,
  obey,
  step: stepOven,
  slots: (oven, setup) => [traySlot(oven, setup)],
  flame: (oven) => gasFlame(oven, true),
  perceive: ({ dial, doorOpen, topHeat = false, tray }) => ({
    dial,
    doorOpen,
    topHeat,
    trayPlace: tray.place,
  }),
};
