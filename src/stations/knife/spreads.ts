import type { Curve } from '../../engine/math/curve.ts';
import { celsius, type MaterialName } from '../../heat/core.ts';
import type { Quality, Varying } from '../../sim/variation.ts';

export interface Spread extends Varying {
  readonly name: string;
  /** Which look and which of the judge's lines it has: the three butters share one. */
  readonly kind: string;
  readonly material: MaterialName;
  readonly startKelvin: number;
  /** The pressure that it flows at on cold toast, by its own temperature in kelvin. */
  readonly yieldByKelvin: Curve;
  /** How freely it levels itself, 0..1. */
  readonly runniness: number;
  /** The thickness that clings and will not run. */
  readonly film: number;
  /** How much can melt into warm toast, as a thickness. */
  readonly soak: number;
  /** Bits of rind in a dip. */
  readonly rind: number;
}

/** It has been in a colder place than usual, or a warmer, by up to some kelvin. */
function warmth(
  noun: string,
  kelvin: number,
  low = 'cold and stiff',
  high = 'warm and slack',
): Quality {
  return {
    words: [`The ${noun} is ${low}`, `The ${noun} is ${high}`],
    shifts: { startKelvin: kelvin },
  };
}

const PLAIN = {
  material: 'sugar',
  startKelvin: celsius(20),
  runniness: 0,
  film: 0,
  soak: 0,
  rind: 0,
} as const;

const BUTTER = {
  ...PLAIN,
  kind: 'butter',
  material: 'butter',
  yieldByKelvin: [
    [celsius(0), 0.775],
    [celsius(4), 0.72],
    [celsius(17), 0.54],
    [celsius(24), 0.32],
    [celsius(33), 0.1],
  ],
  soak: 0.05,
  qualities: { warmth: warmth('butter', 3, 'colder than usual', 'softer than usual') },
} as const;

/** For a spread that loses a third of its yield between the fridge and a warm room. */
function yielding(inRoom: number): Curve {
  return [
    [celsius(4), inRoom * 1.4],
    [celsius(20), inRoom],
    [celsius(30), inRoom * 0.9],
  ];
}

export const SPREADS = {
  fridge_butter: { ...BUTTER, name: 'Fridge butter', startKelvin: celsius(4) },
  bench_butter: { ...BUTTER, name: 'Butter', startKelvin: celsius(17) },
  soft_butter: { ...BUTTER, name: 'Soft butter', startKelvin: celsius(24) },
  jam: {
    ...PLAIN,
    name: 'Jam',
    kind: 'jam',
    yieldByKelvin: yielding(0.12),
    runniness: 0.05,
    film: 0.38,
    qualities: { warmth: warmth('jam', 10) },
  },
  marmalade: {
    ...PLAIN,
    name: 'Marmalade',
    kind: 'marmalade',
    yieldByKelvin: yielding(0.16),
    rind: 8,
    qualities: {
      warmth: warmth('marmalade', 10),
      rind: {
        words: ['The marmalade has little rind', 'The marmalade is thick with rind'],
        scales: { rind: 0.4 },
      },
    },
  },
  honey: {
    ...PLAIN,
    name: 'Honey',
    kind: 'honey',
    yieldByKelvin: yielding(0.03),
    runniness: 1,
    film: 0.17,
    qualities: {
      warmth: {
        ...warmth('honey', 10, 'cold and slow', 'warm and runny'),
        scales: { film: -0.18 },
      },
    },
  },
  peanut_butter: {
    ...PLAIN,
    name: 'Peanut butter',
    kind: 'peanut',
    material: 'butter',
    yieldByKelvin: yielding(0.5),
    qualities: { warmth: warmth('peanut butter', 6) },
  },
  yeast_extract: {
    ...PLAIN,
    name: 'Yeast extract',
    kind: 'yeast',
    yieldByKelvin: yielding(0.3),
    qualities: { warmth: warmth('yeast extract', 10) },
  },
} satisfies Record<string, Spread>;

export type SpreadId = keyof typeof SPREADS;

/** How thick each is ordered, if the step does not say. */
const HELPINGS: Readonly<Record<SpreadId, number>> = {
  soft_butter: 0.18,
  bench_butter: 0.16,
  fridge_butter: 0.15,
  jam: 0.24,
  marmalade: 0.22,
  honey: 0.16,
  peanut_butter: 0.24,
  yeast_extract: 0.055,
};

/** What a step wants of the knife. One that scrapes has neither. */
export interface Spreading {
  readonly with?: SpreadId;
  readonly thickness?: number;
  /** Whether the crust is to have some too. */
  readonly edge?: boolean;
}

export const USUAL_SPREAD = 'soft_butter';

export function orderOf({
  with: id = USUAL_SPREAD,
  thickness,
}: Spreading): Required<Omit<Spreading, 'edge'>> {
  return { with: id, thickness: thickness ?? HELPINGS[id] };
}
