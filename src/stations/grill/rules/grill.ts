// The chain at the grill: coals or gas → the bed's field → the grate.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { mean, progress } from '../../../engine/math/scalar.ts';
import { type Cues, NO_CUES, thickestSmoke } from '../../../sim/cues.ts';
import { itemsIn, restingSlot } from '../../../sim/items/slot.ts';
import { gasFlame, newBurner, stepBurner } from '../../../sim/sources/burner.ts';
import { underLid } from '../../../sim/sources/environment.ts';
import type { StationRules, TickContext } from '../../../sim/state.ts';
import { takeSurface } from '../../../sim/surfaces.ts';
import {
  BOARD,
  burnsCoals,
  GRATE,
  type GrillPercept,
  type GrillSetup,
  type GrillState,
  hasCoals,
  ROUND_TICKS,
  SMOKES_FROM,
} from '../state.ts';
import { blowAsh } from './ash.ts';
import { burnDown, layBed } from './bed.ts';
import { obey } from './commands.ts';
import { stepDrip } from './drip.ts';
import { BED, newCloth, newFire } from './fire-network.ts';
import { isBurning, stepGrillFire } from './fire.ts';
import { driveOf, grateSlot } from './grate.ts';
import { keepHistory } from './history.ts';
import { stepRake } from './rake.ts';
import { perceive, sense } from './sensing.ts';
import { shedSoot } from './soot.ts';

const FLAME_SMOKE = 0.7;
const SMOULDERING_SMOKE = 0.3;

function create(setup: GrillSetup, context: TickContext): GrillState {
  const grill: GrillState = {
    bed: takeSurface('bed', context),
    dial: 0,
    ...newBurner(setup.source, seedFor(context.seed, 'grill source'), 'cold'),
    chimney: burnsCoals(setup) ? { lightTick: null, pourTick: null, caught: 0 } : null,
    rake: { at: GRID_MIDDLE, down: false, path: [] },
    zones: [0, 0],
    lidOn: false,
    fanTick: null,
    spray: null,
    spots: [],
    chosen: null,
    fire: newFire(setup, context),
    cloth: newCloth(setup, context),
    grease: { warmth: 0, flame: 0, left: Number(setup.greasy) },
    towel: setup.greasy ? { warmth: 0, flame: 0, left: 1, awayTick: null } : null,
    thrownTick: null,
    flares: 0,
    waterOnFat: 0,
    rows: { left: [], right: [] },
    show: { lidTick: null },
  };
  layBed(grill.bed, setup, context);
  return grill;
}

function step(grill: GrillState, setup: GrillSetup, open: TickContext): void {
  const context = underLid(open, grill.lidOn);
  stepBurner(grill, grill.dial * setup.fuel.strength, context);
  const drive = driveOf(grill, setup, context);
  // The bed comes first, so that the food and the fire feel this tick's coals.
  if (hasCoals(grill)) {
    stepRake(grill, setup, context);
    if (context.tick % ROUND_TICKS === 0) burnDown(grill, setup, isBurning(grill, BED), context);
    blowAsh(setup, context);
  }
  stepGrillFire(grill, setup, mean(grill.zones) * drive, context);
  for (const item of itemsIn(GRATE, context)) stepDrip(grill, setup, item, drive, context);
  shedSoot(grill, setup, drive, context);
  keepHistory(grill, drive, context);
}

export function smokeOf({ spots, grease, towel }: GrillState): Cues {
  const flame = Math.max(grease.flame, towel?.flame ?? 0);
  const smouldering = progress(Math.max(grease.warmth, towel?.warmth ?? 0), SMOKES_FROM, 1);
  const fire = Math.max(SMOULDERING_SMOKE * smouldering, FLAME_SMOKE * flame);
  const flare = FLAME_SMOKE * Math.max(0, ...spots.map((spot) => spot.flare));
  return { ...NO_CUES, ...thickestSmoke({ 'grill.fire': fire, 'grill.flare': flare }) };
}

export const RULES: StationRules<GrillSetup, GrillState, GrillPercept> = {
  id: 'grill',
  create,
  obey,
  step,
  slots: (grill, setup, scene) => [
    restingSlot(BOARD, 'beside the grill'),
    grateSlot(grill, setup, scene),
  ],
  watches: ({ bed }) => [{ surface: bed, field: 'zone', onShow: true }],
  sense,
  cues: smokeOf,
  flame: (grill) => gasFlame(grill, grill.lidOn),
  perceive,
};
