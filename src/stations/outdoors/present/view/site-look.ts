import type { BufferGeometry, DataTexture } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import type { Crockery } from '../../../../render/crockery/crockery.ts';
import type { Daylight } from '../../../../render/shading/daylight.ts';
import type { Facets } from './modelling/facets.ts';

export interface Sky {
  readonly horizon: Rgb;
  readonly overhead: Rgb;
  readonly cloudShade: Rgb;
  readonly clouds: number;
  /** The distance at which haze hides half of a thing, in slice widths. */
  readonly hazeDistance: number;
}

export interface Water {
  readonly shoreZ: number;
  readonly shallows: Rgb;
  readonly deeps: Rgb;
  /** 0 for a lake and 1 for breakers. */
  readonly surf: number;
}

/** All that makes one outdoor place look unlike another. */
export interface SiteLook {
  readonly daylight: Daylight;
  readonly sky: Sky;
  readonly water: Water | null;
  /** What the ground averages to, as polished things reflect it. */
  readonly earth: Rgb;
  /** The table's planks take these in turn. */
  readonly planks: readonly Rgb[];
  readonly napkin: Rgb;
  readonly plate: Crockery;
  /** The windbreak's stripes. */
  readonly canvas: readonly Rgb[];
  /** The stripes of the canvas overhead, if there is any. */
  readonly awning?: readonly Rgb[];
  /** What the wind carries. */
  readonly litter: Rgb;
  bakeGround(): DataTexture;
  /** Adds leaves, blades and cloth to `facets`, and returns the solid things, all on the flat land. */
  scenery(facets: Facets): BufferGeometry[];
  /** What stands on the table's right end, clear of any station. */
  tableThings(): BufferGeometry[];
}
