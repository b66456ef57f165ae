import { texture } from 'three/tsl';
import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { Lightmap } from '../../../../render/baking/lightmap.ts';
import { assemble } from '../../../../render/modelling/parts.ts';
import { layered, solid } from '../../../../render/modelling/surfaces.ts';
import { decode, develop } from '../../../../render/shading/colour.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { bent, expanse, levelReceiver } from './land.ts';
import { GROUND_Y } from '../../../../render/layout.ts';
import type { Span } from '../../../../render/station-view.ts';
import { Facets } from './modelling/facets.ts';
import {
  createSolidMaterial,
  createSwayingMaterial,
  onLand,
  throughHaze,
} from './scenery-material.ts';
import type { SiteLook } from './site-look.ts';
import { createSky, SKY_Z } from './sky.ts';
import { Table } from './table.ts';
import { createWater } from './water.ts';

/** The stretch of ground that has baked shadows. */
const SHADED = { left: -26, back: -42, width: 56, depth: 56, pixelsPerWidth: 8 } as const;
/** Close together where the land bends. */
const GROUND_ZS = [-20, -10, -5, -4, -3, -2, -1.2, -0.3, 0.6, 1.5, 8, 40];
/** The ground runs on this far under the water, until that is too deep to see through. */
const SEA_BED = 14;
/** Slice widths across one repeat of the ground's texture. */
const GROUND_REPEAT = 12;

/** Shadows fade out toward the edge of their map, whose last texels cover the rest of the land. */
function withinShade({ x, z }: Vector3): boolean {
  const [across, up] = [x - SHADED.left, z - SHADED.back];
  return Math.min(across, up, SHADED.width - across, SHADED.depth - up) > 0.5;
}

/** Everything of one outdoor place that stands still, or that only the wind moves. */
export class Scenery {
  readonly root = new Group();
  /** All but the table. */
  readonly land = new Group();
  /** What stands on the land. */
  readonly surroundings = new Group();
  readonly look: SiteLook;
  private readonly table: Table;
  private readonly groundLight: Lightmap;
  /** The solid things before the land was bent, which is where their shadows are worked out. */
  private readonly unbent: Mesh;
  private litFor: string | null = null;

  constructor(material: Material, look: SiteLook) {
    const { sky, water } = look;
    this.look = look;
    this.table = new Table(material, look);
    const corner = new Vector3(SHADED.left, GROUND_Y, SHADED.back);
    const receiver = levelReceiver(corner, SHADED.width, SHADED.depth);
    this.groundLight = new Lightmap(receiver, SHADED.pixelsPerWidth, onLand);
    const facets = new Facets();
    const solids = assemble(look.scenery(facets));
    this.unbent = new Mesh(solids).translateY(GROUND_Y);
    this.root.add(this.table.root, this.land);
    this.surroundings.add(
      new Mesh(bent(solids), createSolidMaterial(sky)),
      new Mesh(bent(facets.geometry()), createSwayingMaterial(sky)),
    );
    this.land.add(this.surroundings, this.ground(), createSky(sky));
    if (water) this.land.add(createWater(water, sky));
  }

  /** Cuts the table to length, and bakes the shadows of all that stands on it or beside it. */
  light(span: Span, casters: readonly Mesh[], key: string): void {
    if (`${span.join()} ${key}` === this.litFor) return;
    this.litFor = `${span.join()} ${key}`;
    const { table } = this;
    const exposure = { daylight: this.look.daylight, sunAt: () => 1, skyAt: () => 1 };
    table.cut(span, casters, exposure);
    this.groundLight.bake([this.unbent, table.top, table.legs, ...casters], {
      ...exposure,
      isShadedAt: withinShade,
    });
  }

  private ground(): Mesh {
    const { sky, water } = this.look;
    const colour = decode(texture(this.look.bakeGround(), onLand.xz.div(GROUND_REPEAT)).rgb);
    const material = solid(develop(throughHaze(colour.mul(this.groundLight.light), sky)));
    const farthest = water ? water.shoreZ - SEA_BED : SKY_Z;
    return layered(expanse([farthest, ...GROUND_ZS]), material, LAYER.room + 0.2);
  }
}
