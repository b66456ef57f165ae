import { Group, type Mesh } from 'three/webgpu';

import { lerp } from '../../../engine/math/scalar.ts';
import { stoneware } from '../../../render/crockery/stoneware.ts';
import { smooth } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { Shade } from '../../../render/food/shade.ts';
import { filmShade, strandMaterial, Strands } from '../../../render/food/shreds.ts';
import { meltedOf } from '../../../sim/items/melting.ts';
import { SLAB } from '../food.ts';
import { sheetOf } from './sheet.ts';
import { slabOf, sweat } from './slab.ts';

/** Of a melted sheet, in grid widths. */
const SHEET_HEIGHT = 0.035;
/** It shows from this much melted, and has swallowed what was solid at this. */
const SHEET = { from: 0.1, alone: 0.97 };

const CROCKERY = stoneware([84, 98, 112]);

/** What is still solid sinks into the sheet as that rises. */
abstract class Cheese extends Figure {
  height = SHEET_HEIGHT;
  /** What lies flat is mirrored by a flip, and not turned over. */
  protected readonly flat = new Group();
  private readonly sheet: Mesh;

  constructor(sheet: Mesh, shade: Mesh) {
    super();
    this.sheet = sheet;
    this.body.add(this.flat.add(sheet, shade));
  }

  protected override laidOut(): null {
    return null;
  }

  protected pose(portrait: Portrait): void {
    const melted = meltedOf(portrait.item);
    this.flat.scale.x = portrait.item.flipped ? -1 : 1;
    this.sheet.visible = melted > SHEET.from;
    this.height = lerp(this.poseSolid(portrait, melted), SHEET_HEIGHT, smooth(melted));
  }

  /** Gives its height before any melting. */
  protected abstract poseSolid(portrait: Portrait, melted: number): number;
}

class Grated extends Cheese {
  private readonly strands: Strands;

  constructor(sheet: Mesh, shade: Mesh, strands: Strands) {
    super(sheet, shade);
    this.strands = strands;
    this.flat.add(strands.root);
  }

  protected poseSolid(portrait: Portrait, melted: number): number {
    this.strands.show(portrait);
    this.strands.root.visible = melted < SHEET.alone;
    return this.strands.height;
  }
}

class Slab extends Cheese {
  private readonly slab: Mesh;
  private readonly thickness: number;
  private readonly shade = new Shade(2 * SLAB.x + 0.3, 2 * SLAB.y + 0.3);

  constructor(sheet: Mesh, shade: Mesh, slab: Mesh, thickness: number) {
    super(sheet, shade);
    this.slab = slab;
    this.thickness = this.height = thickness;
    this.body.add(slab, this.shade.mesh);
  }

  protected poseSolid(portrait: Portrait, melted: number): number {
    const { slab, shade, thickness } = this;
    slab.visible = melted < SHEET.alone;
    slab.scale.y = lerp(1, SHEET_HEIGHT / thickness, smooth(melted));
    this.height = thickness;
    shade.place(0, 0, 0, this.turnOver(slab, portrait));
    shade.mesh.visible = slab.visible && !portrait.under;
    return thickness;
  }
}

export const MODELS: FoodModels = (food, { atlas }) => {
  const [sheet, shade] = [sheetOf(food, atlas), filmShade(atlas)];
  const { shreds } = food;
  if (shreds) {
    const material = strandMaterial(food, atlas, sweat.mul(0.5));
    return {
      crockery: CROCKERY,
      build: () => new Grated(sheet.clone(), shade.clone(), new Strands(shreds, material)),
    };
  }
  const { mesh, height } = slabOf(food, atlas);
  return {
    crockery: CROCKERY,
    build: () => new Slab(sheet.clone(), shade.clone(), mesh.clone(), height),
  };
};
