// What the fire asks of a thermal network, by shape, so that neither library imports the other.

interface PhaseChange {
  readonly T: number;
  readonly latent: number;
  readonly c: number;
}

/** A part. docs/heat.md explains each field. */
export interface Body {
  readonly T: number;
  readonly H: number;
  readonly mass: number;
  readonly fixed: boolean;
  readonly area: number;
  readonly h: number;
  readonly ambient: number | null;
  readonly material: {
    readonly c: number;
    readonly melt?: PhaseChange;
    readonly boil?: PhaseChange;
    readonly ignition?: number;
  };
}

/** The thermal network that owns the temperature of each node with a `part`. */
export interface Bodies {
  at(part: number): Body;
  addHeat(part: number, joules: number): void;
  setTemperature(part: number, T: number): void;
}

export const NO_BODIES: Bodies = {
  at: refusePart,
  addHeat: refusePart,
  setTemperature: refusePart,
};

function refusePart(part: number): never {
  throw new TypeError(`bodies is required, because a node stands for part ${part}`);
}

/** Whether a flame at `T` would warm it. Nothing moves a bath. */
export function isWarmedBy(body: Body, T: number): boolean {
  return !body.fixed && body.T < T;
}

/** Its mean heat capacity from where it is up to `target`, with any latent heat on the way, J/K. */
export function capacityUpTo({ T, H, mass, fixed, material }: Body, target: number): number {
  if (fixed) return Infinity;
  let slope = { T: 0, joulesPerKilogram: 0, c: material.c };
  for (const change of [material.melt, material.boil]) {
    if (change === undefined || change.T >= Math.max(T, target)) continue;
    const rise = slope.c * (change.T - slope.T) + change.latent;
    slope = { T: change.T, joulesPerKilogram: slope.joulesPerKilogram + rise, c: change.c };
  }
  if (T > slope.T || T >= target) return mass * slope.c;
  return (mass * (slope.joulesPerKilogram + slope.c * (target - slope.T)) - H) / (target - T);
}
