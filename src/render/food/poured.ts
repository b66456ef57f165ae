import { Group, type Material, Mesh } from 'three/webgpu';

import { progress } from '../../engine/math/scalar.ts';
import { filmOn, isLadled, noted } from '../../sim/items/liquid.ts';
import { arch, smooth } from '../easing.ts';
import { layered } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import type { Lie, Portrait } from './cooked.ts';
import { CUP } from './cup.ts';
import { Figure } from './figure.ts';
import { sheetGeometry } from './film.ts';
import { Shade } from './shade.ts';

/** In grid widths. */
const FLIP_HEIGHT = 0.5;
const TIPPING = { ticks: 40, radians: 1.5, x: 0.3, y: 0.35 } as const;
const SHEETS = [sheetGeometry(1), sheetGeometry(-1)];

/** A liquid: in its cup, and then as the film that it has been poured into. */
export class Poured extends Figure {
  height: number = CUP.height;
  /** The film, and whatever turns over with it. */
  protected readonly film = new Group();
  protected readonly cup: Group;
  private readonly thickness: number;
  private readonly sheets: readonly Mesh[];
  private readonly shade = new Shade();

  /** `thickness` is that of the film as it usually is, in grid widths. */
  constructor(cup: Group, material: Material, thickness: number) {
    super();
    this.cup = cup;
    this.thickness = thickness;
    // One that is clear goes over the shade and the sheen of the pan.
    const layer = material.transparent ? LAYER.halos : LAYER.props;
    this.sheets = SHEETS.map((sheet) => layered(sheet, material, layer));
    this.body.add(cup, this.film.add(...this.sheets), this.shade.mesh);
  }

  protected override laidOut(): Lie | null {
    return null;
  }

  protected pose(portrait: Portrait): void {
    const { item, flipShare, halfTurns } = portrait;
    const isPoured = filmOn(item) !== undefined;
    this.height = isPoured ? this.thickness : CUP.height;
    this.film.visible = isPoured;
    this.film.position.set(0, FLIP_HEIGHT * arch(flipShare), 0);
    // It is upright at an even number of half turns.
    this.film.rotation.z = Math.PI * halfTurns;
    this.sheets.forEach(
      (sheet, side) => (sheet.visible = flipShare < 1 || side === Number(item.flipped)),
    );
    this.poseCup(portrait, isPoured);
    this.poseShade(portrait, isPoured);
  }

  /** The middle of its outline, and half of its extent, in its own axes as it lies. */
  protected boundsOf({ food, item }: Portrait): Record<'x' | 'z' | 'across' | 'deep', number> {
    const corners = food.outlines.flat();
    const span = (axis: 'x' | 'y'): [middle: number, half: number] => {
      const along = corners.map((corner) => corner[axis]);
      const [least, most] = [Math.min(...along), Math.max(...along)];
      return [(least + most) / 2 - 0.5, (most - least) / 2];
    };
    const [[x, across], [y, deep]] = [span('x'), span('y')];
    return { x: item.flipped ? -x : x, z: -y, across, deep };
  }

  /** It is tipped out and taken away. In a bowl or a ladle it is not seen. */
  private poseCup({ item, food, tick, immersed }: Portrait, isPoured: boolean): void {
    const age = isPoured ? progress(tick - noted(item, 'pouredTick'), 0, TIPPING.ticks) : 0;
    const tipped = smooth(age, 0, 0.35);
    this.cup.visible = !immersed && age < 1 && !(isPoured && isLadled(food));
    this.cup.position.set(TIPPING.x * tipped, TIPPING.y * tipped, 0);
    this.cup.rotation.z = TIPPING.radians * tipped;
    this.cup.scale.setScalar(smooth(age, 1, 0.6));
  }

  private poseShade(portrait: Portrait, isPoured: boolean): void {
    const { x, z, across, deep } = this.boundsOf(portrait);
    this.shade.mesh.visible = isPoured && portrait.plated > 0;
    this.shade.fit(2 * across * this.film.scale.x, 2 * deep * this.film.scale.z);
    this.shade.place(x * (1 - portrait.plated), z * (1 - portrait.plated), 0, 1 - portrait.plated);
    // However it lay in the pan, it is plated squarely.
    this.film.position.x -= x * portrait.plated * this.film.scale.x;
    this.film.position.z -= z * portrait.plated * this.film.scale.z;
  }
}
