import { uniform, vec2 } from 'three/tsl';
import { type Node, Vector2 } from 'three/webgpu';

import { GRID_SIZE, tileOrigin } from '../../../../../engine/fields/layout.ts';
import type { FieldAtlas } from '../../../../../render/fields/field-atlas.ts';
import { GRATE_WIDTH } from '../layout.ts';

/** Reads stay this near the middle, in grid widths, as a wall has no bed under it. */
const FURTHEST_READ = 0.5 - 3 / GRID_SIZE;

export interface BedReading {
  readonly heat: Node<'float'>;
  readonly depth: Node<'float'>;
}

/** The simulation's bed, which all the light of the fire comes from. */
export class BedField {
  private readonly origin = uniform(new Vector2());

  private readonly strength = uniform(1);

  constructor(private readonly atlas: FieldAtlas) {}

  /** Coals keep their strength in the field. A burner's pattern is scaled by its `strength`, 0..1. */
  show(surface: number, strength: number): void {
    this.strength.value = strength;
    this.origin.value.copy(tileOrigin(surface));
  }

  /** At an x and z from the middle of the grate. */
  at(fromMiddle: Node<'vec2'>): BedReading {
    const offset = fromMiddle.div(vec2(GRATE_WIDTH, -GRATE_WIDTH));
    const within = offset.div(offset.length().div(FURTHEST_READ).max(1));
    const fields = this.atlas.sample(this.origin, within.add(0.5));
    return { heat: fields.r.mul(this.strength), depth: fields.b };
  }
}
