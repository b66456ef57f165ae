// What the judge is given of the grill and the torch.
import type { GrillDay, TorchDay } from '../content/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import { explainNode } from '../fire/core.ts';
import type { CrustCase } from '../stations/torch/judging.ts';
import { faceOf } from '../scoring/face.ts';
import type { Plate } from '../scoring/judge.ts';
import { GREASE, TOWEL } from '../stations/grill/rules/fire-network.ts';
import { settledPeaks } from '../sim/items/inside.ts';
import type { KitchenState } from '../sim/state.ts';
import type { TorchState } from '../stations/torch/rules/state.ts';

export function grillCases(
  { order }: GrillDay,
  tuning: Tuning,
  kitchen: KitchenState,
  surfaces: readonly SurfaceWords[],
): Pick<Plate, 'grill' | 'fire'> {
  const { pieces, flares, fire, towel, waterOnFat } = kitchen.grill!;
  const food = tuning.grillFoods[order.food];
  return {
    grill: {
      kind: food.kind,
      browning: order.browning,
      throughKelvin: food.throughKelvin,
      pieces: pieces.map((piece, index) => ({
        faces: [
          faceOf(`Front ${index + 1}`, food.kind, surfaces[piece.faces[0]]!),
          faceOf(`Back ${index + 1}`, food.kind, surfaces[piece.faces[1]]!),
        ],
        peaks: settledPeaks(piece, food, kitchen.env.ambientKelvin),
      })),
      flares,
      charFrom: tuning.cooking.charFrom,
      standards: tuning.judge.grill,
    },
    fire: towel
      ? {
          fat: explainNode(fire, GREASE),
          towel: explainNode(fire, TOWEL),
          towelBurnt: 1 - towel.left,
          waterOnFat,
          standards: tuning.judge.fire,
        }
      : undefined,
  };
}

export function crustCase(
  { order }: TorchDay,
  tuning: Tuning,
  { sugar, crack }: TorchState,
  surfaces: readonly SurfaceWords[],
): CrustCase {
  return {
    sugar: faceOf('Top', 'brulee', surfaces[sugar]!),
    browning: order.browning,
    crackMegapascals: crack?.megapascals ?? null,
    charFrom: tuning.cooking.charFrom,
    standards: tuning.judge.crust,
  };
}
