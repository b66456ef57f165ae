// What the judge is given: the kitchen as it was left, and one readback of every surface.
import type { FieldName, SurfaceWords } from '../engine/fields/layout.ts';
import type { Food } from '../sim/items/food.ts';
import { meanKelvin, settledPeaks } from '../sim/items/inside.ts';
import { bareSides, browningOf, foodOf, type Item, itemsOf } from '../sim/items/item.ts';
import { insidesOf } from '../sim/items/pieces.ts';
import { inAir } from '../sim/items/slot.ts';
import type { Portion, Scene } from '../sim/state.ts';
import { blankOf, type Face, faceOf, valuesOf } from './face.ts';
import type { SharedStandards } from './standards.ts';

export interface Served extends Scene {
  readonly standards: SharedStandards;
  readonly wordsOf: (surface: number) => SurfaceWords;
}

export interface Piece {
  readonly item: Item;
  readonly food: Food;
  /** The front, and the back if it has one. */
  readonly faces: readonly Face[];
  readonly kelvin: number;
  /** In kelvin from front to back, once it has finished cooking in its own heat. */
  peaks(): number[];
  /** The same for its thickest piece and then its thinnest, if it has been chopped. */
  middles(): number[][];
  /** For each face. One that has no stain has amounts of zero. */
  stains(field: FieldName): { face: Face; amounts: Float32Array; isStained: boolean }[];
}

export function piecesOf({ name }: Portion, served: Served): Piece[] {
  return itemsOf(name, served).map((item, index, all) => {
    const food = foodOf(item, served);
    const sides = bareSides(food);
    const label = (side: number): string =>
      (sides.length === 1 ? 'Top' : ['Front', 'Back'][side]!) +
      (all.length > 1 ? ` ${index + 1}` : '');
    const faces = sides.map((side) =>
      faceOf(label(side), food.id, served.wordsOf(item.faces[side])),
    );
    return {
      item,
      food,
      faces,
      kelvin: meanKelvin(item.inside),
      peaks: () => settledPeaks(item.inside, food, inAir(served)),
      middles: () => insidesOf(item, food).map((each) => settledPeaks(...each, inAir(served))),
      stains: (field) =>
        faces.map((face, side) => {
          const stain = item.stains[side] ?? null;
          const amounts = stain === null ? blankOf(face) : valuesOf(served.wordsOf(stain), field);
          return { face, amounts, isStained: stain !== null };
        }),
    };
  });
}

/** The piece whose story best explains a portion's colour. It must have one. */
export function furthestFrom(browning: number, portion: Portion, served: Served): Piece {
  const missOf = ({ item, food }: Piece): number => Math.abs(browningOf(item, food) - browning);
  return piecesOf(portion, served).reduce((far, each) => (missOf(each) > missOf(far) ? each : far));
}
