import type { ToasterGear } from '../kitchen/toaster/state.ts';

export const TOASTERS = {
  glass_toaster: {
    name: 'Glass toaster',
    glassSides: true,
    pattern: {
      strength: 0.82,
      bands: 6,
      bandDepth: 0.05,
      blotches: 5,
      blotchDepth: 0.08,
      lip: 0.83,
      pastLip: 0.68,
      rimHeat: 0.76,
      rimWidth: 0.09,
    },
  },
} satisfies Record<string, ToasterGear>;
