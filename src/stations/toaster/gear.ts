import type { ToasterGear } from './rules/state.ts';

export const TOASTERS = {
  glass_toaster: {
    name: 'Glass toaster',
    glassSides: true,
    source: 'toaster_element',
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
  quartz_toaster: {
    name: 'Quartz toaster',
    glassSides: true,
    source: 'quartz_element',
    pattern: {
      strength: 0.82,
      bands: 6,
      bandDepth: 0.02,
      blotches: 5,
      blotchDepth: 0.03,
      lip: 0.9,
      pastLip: 0.85,
      rimHeat: 0.85,
      rimWidth: 0.09,
    },
  },
  cheap_toaster: {
    name: 'Cheap toaster',
    glassSides: false,
    source: 'cheap_toaster_element',
    pattern: {
      strength: 0.92,
      bands: 4,
      bandDepth: 0.07,
      blotches: 3,
      blotchDepth: 0.06,
      lip: 0.86,
      pastLip: 0.75,
      rimHeat: 0.8,
      rimWidth: 0.09,
    },
  },
} satisfies Record<string, ToasterGear>;
