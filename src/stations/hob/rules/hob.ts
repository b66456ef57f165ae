// knob → source → vessel → medium → the contacts of whatever is in the pan.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { type Cues, NO_CUES, strongestCues } from '../../../sim/cues.ts';
import { restingSlot } from '../../../sim/items/slot.ts';
import { gasFlame, newBurner, stepBurner } from '../../../sim/sources/burner.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { Flame, StationRules, TickContext } from '../../../sim/state.ts';
import { takeSurface } from '../../../sim/surfaces.ts';
import { burnersOf, SECOND_PAN } from './burners.ts';
import { stepButter } from './butter.ts';
import { noteCircumstances } from './circumstances.ts';
import { obey } from './commands.ts';
import { stepFat } from './fat.ts';
import { stepFilms } from './film/film.ts';
import { stepHand } from './film/hand.ts';
import { filmWatches, senseFilms } from './film/sensing.ts';
import { washFlavours } from './flavours.ts';
import { drawPattern, panSlot } from './pan.ts';
import { type HobPercept, perceive } from './percept.ts';
import { stepSigns } from './signs.ts';
import { BOARD, type Cooktop, type HobSetup, type HobState, panOf } from './state.ts';
import { newVesselHeat, stepVessel } from './vessel.ts';

/** `name` seeds its source, so that no two have the same hot spots. */
function newHob(name: string, setup: HobSetup, context: TickContext): HobState {
  const [vessel, pan] = Object.entries(setup.pans)[0]!;
  const hob: HobState = {
    element: takeSurface('pattern', context),
    edition: 0,
    dial: 0,
    ...newBurner(setup.source, seedFor(context.seed, `${name} source`)),
    vessel,
    lifted: false,
    turned: false,
    lidOn: false,
    heat: newVesselHeat(pan, setup.tuning, context),
    level: 0,
    shimmer: 0,
    bubbling: 0,
    foam: 0,
    spilt: 0,
    butter: null,
    basteTick: null,
    fat: { at: GRID_MIDDLE, amount: 0, flare: 0 },
    glass: null,
    lastOut: null,
    cues: NO_CUES,
    show: { turnTick: null, breathTick: null, wipeTick: null, salted: null },
  };
  drawPattern(hob, setup, context);
  return hob;
}

function create(setup: HobSetup, context: TickContext): Cooktop {
  const first = newHob('hob', setup, context);
  if (!setup.hasSecondBurner) return first;
  const second = { ...newHob('second hob', setup, context), slot: SECOND_PAN };
  return { ...first, second, usesSecond: false };
}

function stepHob(hob: HobState, setup: HobSetup, context: TickContext): void {
  // Its pan is nothing to any other station's source.
  const env = { ...context.env, vesselFerrous: panOf(hob, setup).ferrous };
  const fatLoad = hob.fat.flare * setup.tuning.fat.flareLoad;
  const blown = stepBurner(hob, hob.dial, { ...context, env }, fatLoad);
  const steamWatts = stepVessel(hob, setup, context);
  stepButter(hob, setup, context);
  stepHand(hob, setup, context);
  stepFilms(hob, setup, context);
  const flared = stepFat(hob, setup, context);
  if (blown || flared) drawPattern(hob, setup, context);
  stepSigns(hob, setup, steamWatts, context);
  washFlavours(hob, setup, context);
  noteCircumstances(hob, setup, context);
}

function cuesOf(cooktop: Cooktop): Cues {
  const all = burnersOf(cooktop).map(({ cues }) => cues);
  const smokiest = all.reduce((most, cues) => (cues.smoke > most.smoke ? cues : most));
  return { ...smokiest, ...strongestCues(all) };
}

/** Both burners draw on one supply. A lid keeps the pot's heat in, and is no shelter to the flame beneath. */
function flameOf(cooktop: Cooktop): Flame | null {
  const dial = Math.min(sum(burnersOf(cooktop).map((hob) => hob.dial)), FULL_OUTPUT);
  return gasFlame({ ...cooktop, dial }, false);
}

export const RULES: StationRules<HobSetup, Cooktop, HobPercept> = {
  id: 'hob',
  create,
  obey,
  step: (cooktop, setup, context) =>
    burnersOf(cooktop).forEach((hob) => stepHob(hob, setup, context)),
  watches: (_hob, _setup, scene) => filmWatches(scene),
  sense: (_, setup, readings, scene) => senseFilms(setup, readings, scene),
  slots: (cooktop, setup, scene) => [
    restingSlot(BOARD, 'beside the hob'),
    ...burnersOf(cooktop).map((hob) => panSlot(hob, cooktop, setup, scene)),
  ],
  cues: cuesOf,
  flame: flameOf,
  perceive,
};
