import { Group, type Mesh } from 'three/webgpu';

import { lerp, progress } from '../../engine/math/scalar.ts';
import { filmOn, isLadled, noted } from '../../sim/items/liquid.ts';
import { arch, smooth } from '../easing.ts';
import { layered } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import type { Lie, Portrait } from './cooked.ts';
import { CUP } from './cup.ts';
import { Figure } from './figure.ts';
import { type FilmKit, sag, sheetGeometry } from './film.ts';
import { groundUnder } from './ground-under.ts';
import { type Drape, drapeOver, type Relief } from './relief.ts';

/** In grid widths. */
const FLIP_HEIGHT = 0.5;
const LEAST_RADIUS = 0.01;
const TIPPING = { ticks: 40, radians: 1.5, x: 0.3, y: 0.35 } as const;
const SHEETS = [sheetGeometry(1), sheetGeometry(-1)];
const FLAT: Drape = { y: 0, sag: 0 };

/** The middle of a film's outline on its grid, from that grid's middle, and half of its greater extent. */
export function boundsOf({ food }: Portrait): Record<'x' | 'y' | 'radius', number> {
  const corners = food.outlines.flat();
  const span = (axis: 'x' | 'y'): [middle: number, half: number] => {
    const along = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return [(least + most) / 2 - 0.5, (most - least) / 2];
  };
  const [[x, across], [y, deep]] = [span('x'), span('y')];
  return { x, y, radius: Math.max(across, deep, LEAST_RADIUS) };
}

/** A liquid: in its cup, and then as the film that it has been poured into. */
export class Poured extends Figure {
  height: number = CUP.height;
  /** The film, and whatever turns over with it. */
  protected readonly film = new Group();
  protected readonly cup: Group;
  /** The film and its shade. */
  private readonly spread = new Group();
  private readonly thickness: number;
  private readonly sheets: readonly Mesh[];
  private readonly shade: Mesh;
  private bed: Relief | undefined;
  private drape = FLAT;

  /** `thickness` is that of the film as it usually is, in grid widths. */
  constructor(cup: Group, { material, shade }: FilmKit, thickness: number) {
    super();
    this.cup = cup;
    this.thickness = thickness;
    // One that is clear goes over the shade and the sheen of the pan.
    const layer = material.transparent ? LAYER.halos : LAYER.props;
    this.sheets = SHEETS.map((sheet) => layered(sheet, material, layer));
    this.shade = shade.clone();
    this.body.add(cup, this.spread.add(this.film.add(...this.sheets), this.shade));
  }

  protected override laidOut(): Lie | null {
    return null;
  }

  protected pose(portrait: Portrait): void {
    const { item, flipShare, halfTurns } = portrait;
    const isPoured = filmOn(item) !== undefined;
    this.spread.visible = isPoured;
    this.film.position.y = FLIP_HEIGHT * arch(flipShare);
    // It is upright at an even number of half turns.
    this.film.rotation.z = Math.PI * halfTurns;
    this.shade.scale.x = item.flipped ? -1 : 1;
    this.sheets.forEach(
      (sheet, side) => (sheet.visible = flipShare < 1 || side === Number(item.flipped)),
    );
    this.poseCup(portrait, isPoured);
    this.lay(portrait);
    this.height = isPoured ? this.thickness + this.drape.y : CUP.height;
  }

  /** The radius that it is gathered to on the plate, in the middle. With none, it stays as it lay, under its toppings. */
  protected platedRadius(_portrait: Portrait): number | null {
    return null;
  }

  private lay(portrait: Portrait): void {
    const { item, plated, under } = portrait;
    const { x, y, radius } = boundsOf(portrait);
    const wanted = this.platedRadius(portrait);
    const size = lerp(1, Math.min((wanted ?? radius) / radius, 1), plated);
    const centring = wanted === null ? 0 : plated * size;
    if (under?.relief !== this.bed) {
      const ground = groundUnder(portrait);
      this.drape = ground ? drapeOver(ground, radius * size) : FLAT;
      this.bed = under?.relief;
    }
    this.spread.scale.set(size, 1, size);
    this.spread.position.set((item.flipped ? x : -x) * centring, this.drape.y, y * centring);
    for (const sheet of this.sheets) sag.set(sheet, this.drape.sag * size * size);
    this.shade.visible = !this.bed;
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
}
