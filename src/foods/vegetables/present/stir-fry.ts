import { mix, vec3 } from 'three/tsl';
import { type Node, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../../engine/math/random.ts';
import { type ColourRamp, display } from '../../../render/food/ramps.ts';
import { BOWL } from './bowl.ts';
import type { Footprint, Piece, PieceFood, PieceSample, PieceSkin } from './piece.ts';
import { NOODLES } from './trimmings.ts';
import {
  broccoli,
  carrot,
  mangetout,
  mushroom,
  redPepper,
  type Vegetable,
  yellowPepper,
} from './vegetables.ts';

const STRIPS: readonly Vegetable[] = [redPepper, mangetout, yellowPepper, carrot];
const ROUNDS: readonly Vegetable[] = [broccoli, mushroom];
/** An outline that is longer than this many of its widths is a strip. */
const STRIP_SLIMNESS = 1.5;
/** Pieces are cut this much longer than their outlines, so that they overlap as in a full wok. */
const GENEROSITY = { strip: 1.2, round: 1.4 } as const;
const TOPPING_LENGTH = 0.27;
/** What the oil and sauce multiply a display colour by. */
const GLAZE = display([242, 212, 160]);
const CARAMEL = display([226, 184, 130]);
const BLISTER = display([78, 40, 18]);

function sized(vegetable: Vegetable, source: Footprint, lies: Footprint, random: Random): Piece {
  const scale = lies.length / 2;
  const geometry = vegetable(random).scale(scale, scale, scale);
  geometry.computeBoundingBox();
  const size = geometry.boundingBox!.getSize(new Vector3());
  return { geometry, source, lies: { ...lies, width: size.z * 0.6 }, thickness: size.y * 0.75 };
}

/** A vegetable on each outline, and a strip of another kind lying across it. */
function cut(footprints: readonly Footprint[]): Piece[] {
  const random = randomStream(2, 'stir-fry');
  let [strips, rounds] = [0, 0];
  return footprints.flatMap((source, index) => {
    const isStrip = source.length > source.width * STRIP_SLIMNESS;
    const vegetable = isStrip
      ? STRIPS[strips++ % STRIPS.length]!
      : ROUNDS[rounds++ % ROUNDS.length]!;
    const yaw = isStrip ? source.yaw : random.between(0, 2 * Math.PI);
    const main = sized(
      vegetable,
      source,
      { ...source, yaw, length: source.length * (isStrip ? GENEROSITY.strip : GENEROSITY.round) },
      random,
    );

    // Swung round the middle, into the gap beside the first.
    const [across, up] = [source.centre.x - 0.5, source.centre.y - 0.5];
    const centre = { x: 0.5 + 0.6 * across - 0.36 * up, y: 0.5 + 0.6 * up + 0.36 * across };
    const beside = { ...source, centre, yaw: yaw + random.between(0.7, 2), length: TOPPING_LENGTH };
    const other = sized(STRIPS[(index + 1) % STRIPS.length]!, source, beside, random);
    return isStrip ? [main, other] : [other, main];
  });
}

function skin(
  { browning, softened, paint, roughness, edge, mottle }: PieceSample,
  ramp: ColourRamp,
): PieceSkin {
  const cooked = browning.smoothstep(0.02, 0.45);
  const buds = roughness.smoothstep(0.7, 1);
  // Raw skin has a pale bloom, which oil or water takes off. Boiling deepens its colour.
  const blanched = softened.mul(cooked.oneMinus());
  const bloom = cooked.max(softened).oneMinus().mul(0.07);
  const fresh = mix(mix(paint, paint.mul(paint), blanched.mul(0.35)), vec3(1), bloom).mul(
    mottle.a.sub(0.5).mul(buds.mul(0.9).add(0.05)).add(1),
  );
  const glazed = mix(fresh, fresh.mul(mix(fresh, GLAZE, 0.68)), cooked);
  const exposure = mottle.r.sub(0.5).mul(0.75).add(mottle.a.sub(0.5).mul(0.4)).add(edge.mul(0.22));
  const local = browning.mul(exposure.mul(0.4).add(1));
  const stewed = mix(glazed, ramp(local), local.smoothstep(0.48, 0.95));
  const caught = exposure.add(browning.min(0.55).mul(0.8)).mul(browning.smoothstep(0.1, 0.35));
  // A blister is dark in the middle of a golden halo.
  const haloed = stewed.mul(mix(vec3(1), CARAMEL, caught.smoothstep(0.34, 0.6)));
  const charred = browning.smoothstep(0.75, 1.15);
  return {
    colour: mix(haloed, haloed.min(BLISTER), caught.smoothstep(0.54, 0.76)),
    relief: buds.mul(1.1).add(browning.min(1).mul(0.36)).add(0.12),
    gloss: cooked
      .mul(1.3)
      .add(blanched.mul(0.6))
      .add(0.25)
      .mul(roughness.mul(-0.6).add(1))
      .mul(charred.mul(-0.85).add(1)),
  };
}

function limpness({ browning }: Pick<PieceSample, 'browning'>): Node<'float'> {
  return browning.smoothstep(0.48, 0.85);
}

export const STIR_FRY: PieceFood = {
  cut,
  skin,
  limpness,
  heapRadius: 0.27,
  heapAt: [0, 0.025, 0.02],
  trimming: NOODLES,
  servedReach: 0.58,
  crockery: BOWL,
};
