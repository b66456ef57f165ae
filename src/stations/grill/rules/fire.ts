// Steps the grill's fire network, and reads from it what can be seen.
import {
  type FireEvent,
  type FireNodeState,
  lightNode,
  nodeAt,
  stepFire,
} from '../../../fire/core.ts';
import { addHeat, partAt, setTemperature, step, surfaceConductance } from '../../../heat/core.ts';
import { lerp, mean, progress } from '../../../engine/math/scalar.ts';
import { isUnderWay, secondsToTicks, TICK_SECONDS } from '../../../sim/clock.ts';
import type { TickContext } from '../../../sim/state.ts';
import {
  BED,
  BED_TO_GREASE,
  BED_TO_TOWEL,
  CHIMNEY_COALS,
  GREASE,
  GREASE_TO_TOWEL,
  TOWEL,
} from './fire-network.ts';
import { burnsCoals, type GrillSetup, type GrillState, type Kindling } from '../state.ts';

const FLAME_LAG_SECONDS = 0.25;

export function isBurning({ fire }: GrillState, node: number): boolean {
  return nodeAt(fire, node).burning;
}

function greaseFlame(grill: GrillState, { tuning }: GrillSetup, tick: number): number {
  if (!isBurning(grill, GREASE)) return 0;
  const { seconds, flame } = tuning.fire.thrown;
  return isUnderWay(grill.thrownTick, secondsToTicks(seconds), tick) ? flame : 1;
}

/** Tells the network what the lid, the bed and the cook have done. */
function tend(grill: GrillState, setup: GrillSetup, level: number, tick: number): void {
  const { fire, lidOn, towel } = grill;
  const { kilowattsPerLevel, feedingLevel, passes } = setup.tuning.fire;
  const grease = nodeAt(fire, GREASE);
  nodeAt(fire, BED).burnRate = level * kilowattsPerLevel;
  if (!burnsCoals(setup) && level > 0) lightNode(fire, BED);
  // With no air or no heat it has nothing to burn, and so goes out by the one rule.
  if (grease.burning && (lidOn || level < feedingLevel)) grease.fuel = 0;

  const flame = greaseFlame(grill, setup, tick);
  grease.burnRate = setup.tuning.fire.grease.burnRate * Math.max(flame, 1);
  const reach = flame > 1 ? passes.sideBySide : passes.openAir;
  fire.edges[BED_TO_GREASE]!.permeability = lidOn ? 0 : passes.openAir;
  const isTowelNear = towel?.awayTick === null;
  fire.edges[GREASE_TO_TOWEL]!.permeability = isTowelNear && !lidOn ? reach : 0;
  // It hangs against the bowl, which is as hot with the lid on, and scorches it once it is dry.
  const { burning, water } = nodeAt(fire, TOWEL);
  const isScorching = isTowelNear && !burning && water === 0;
  fire.edges[BED_TO_TOWEL]!.permeability = isScorching ? passes.throughBowl : 0;
}

function observe(
  kindling: Kindling,
  node: FireNodeState,
  fullFuel: number,
  flame: number,
  ambientKelvin: number,
): void {
  kindling.warmth = node.fuel > 0 ? progress(node.T, ambientKelvin, node.ignition) : 0;
  kindling.flame = flame === 0 ? 0 : lerp(kindling.flame, flame, TICK_SECONDS / FLAME_LAG_SECONDS);
  kindling.left = node.fuel / fullFuel;
}

function announce({ kind, node }: FireEvent, { events }: TickContext): void {
  if (kind === 'extinguished' && node >= BED) events.push({ kind: 'fireOut' });
  if (kind !== 'ignition') return;
  if (node === GREASE) events.push({ kind: 'greaseCaught' });
  if (node === TOWEL) events.push({ kind: 'towelCaught' });
  if (node === CHIMNEY_COALS.at(-1)) events.push({ kind: 'coalsCaught' });
}

/** `level` is the bed's mean heat, on the 0..10 scale. */
export function stepGrillFire(
  grill: GrillState,
  setup: GrillSetup,
  level: number,
  context: TickContext,
): void {
  const { fire, cloth, chimney, towel } = grill;
  const { ambientKelvin } = context.env;
  tend(grill, setup, level, context.tick);
  if (towel) step(cloth, TICK_SECONDS);
  const events = stepFire(fire, TICK_SECONDS, {
    at: (part) => partAt(cloth, part),
    conductanceOut: (part, T) => surfaceConductance(partAt(cloth, part), T),
    addHeat: (part, joules) => void addHeat(cloth, part, joules),
    setTemperature: (part, T) => void setTemperature(cloth, part, T),
  });
  for (const event of events) announce(event, context);
  if (chimney?.pourTick === null)
    chimney.caught = mean(CHIMNEY_COALS.map((coals) => Number(isBurning(grill, coals))));
  const flame = greaseFlame(grill, setup, context.tick);
  observe(grill.grease, nodeAt(fire, GREASE), setup.tuning.fire.grease.fuel, flame, ambientKelvin);
  if (!towel) return;
  const hem = nodeAt(fire, TOWEL);
  observe(towel, hem, setup.tuning.fire.towel.fuel, Number(hem.burning), ambientKelvin);
}
