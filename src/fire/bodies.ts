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
  readonly power: number;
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
  /** To its surroundings, on its way to `T`, W/K. */
  conductanceOut(part: number, T: number): number;
  addHeat(part: number, joules: number): void;
  setTemperature(part: number, T: number): void;
}

export const NO_BODIES: Bodies = {
  at: refusePart,
  conductanceOut: refusePart,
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
