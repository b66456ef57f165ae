/** K. */
export const ZERO_CELSIUS = 273.15;

export interface FireSettings {
  /** What every node cools toward, K. */
  ambient: number;
  /** The heat in one unit of fuel, J. */
  joulesPerFuel: number;
  /** Units of fuel a second, for each fire that has no rate of its own. */
  burnRate: number;
  /** The water level that puts a fire out, and keeps a node from catching. */
  dousingWater: number;
  /** The water that dries off each node in a second. */
  dryingRate: number;
  /** What each hop multiplies heat by, along with the edge's permeability. */
  hopFactor: number;
  /** Heat weaker than this does not arrive, W. */
  cutOff: number;
}

export function withDefaults(settings: Partial<FireSettings>): FireSettings {
  return {
    ambient: settings.ambient ?? ZERO_CELSIUS + 20,
    joulesPerFuel: settings.joulesPerFuel ?? 1000,
    burnRate: settings.burnRate ?? 1,
    dousingWater: settings.dousingWater ?? 1,
    dryingRate: settings.dryingRate ?? 0.01,
    hopFactor: settings.hopFactor ?? 0.8,
    cutOff: settings.cutOff ?? 0.5,
  };
}
