export interface Cutlery {
  readonly name: string;
  /** Half the width of its stroke, in texels. */
  readonly reachTexels: number;
  /** Pressure against a butter knife's. A narrow blade presses harder. */
  readonly pressure: number;
  /** How readily it cuts crumb, against a butter knife. */
  readonly edge: number;
  /** One dip, as the share of the grid that it would cover at a thickness of 1. */
  readonly load: number;
  /** How deep the furrows that it leaves are, 0..1. */
  readonly furrows: number;
}

export const CUTLERY = {
  butter_knife: {
    name: 'Butter knife',
    reachTexels: 15,
    pressure: 1,
    edge: 1,
    load: 0.055,
    furrows: 0.2,
  },
  table_knife: {
    name: 'Table knife',
    reachTexels: 12,
    pressure: 1.08,
    edge: 1.6,
    load: 0.045,
    furrows: 0.3,
  },
  palette_knife: {
    name: 'Palette knife',
    reachTexels: 19,
    pressure: 0.85,
    edge: 0.6,
    load: 0.075,
    furrows: 0.1,
  },
  fish_knife: {
    name: 'Fish knife',
    reachTexels: 14,
    pressure: 0.95,
    edge: 1.3,
    load: 0.045,
    furrows: 0.25,
  },
  steak_knife: {
    name: 'Steak knife',
    reachTexels: 9,
    pressure: 1.4,
    edge: 7.6,
    load: 0.03,
    furrows: 0.45,
  },
  bread_knife: {
    name: 'Bread knife',
    reachTexels: 13,
    pressure: 1.15,
    edge: 5,
    load: 0.035,
    furrows: 0.8,
  },
  teaspoon: {
    name: 'Teaspoon',
    reachTexels: 7,
    pressure: 0.9,
    edge: 0.4,
    load: 0.05,
    furrows: 0.05,
  },
  soup_spoon: {
    name: 'Soup spoon',
    reachTexels: 11,
    pressure: 0.6,
    edge: 0.3,
    load: 0.11,
    furrows: 0.05,
  },
  fork: { name: 'Fork', reachTexels: 11, pressure: 1.7, edge: 4, load: 0.02, furrows: 1 },
} satisfies Record<string, Cutlery>;
