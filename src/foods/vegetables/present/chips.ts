import { mix } from 'three/tsl';
import { type Node, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../../engine/math/random.ts';
import { type ColourRamp, display } from '../../../render/food/ramps.ts';
import { BASKET } from './basket.ts';
import type { Footprint, Piece, PieceFood, PieceSample, PieceSkin } from './piece.ts';
import { stick } from './stick.ts';
import { KETCHUP } from './trimmings.ts';

/** What soaked-up oil multiplies a display colour by. */
const SODDEN = display([208, 202, 186]);
/** A crisp skin lifts in specks, which stay pale. */
const BLISTER = display([255, 232, 160]);
/** Potato yellows as it cooks, as far as this much browning would take it. */
const BOILED_BROWNING = 0.12;

/** `skew` is how far it may lie off its outline, in radians. */
function chip(source: Footprint, skew: number, random: Random): Piece {
  const length = source.length * random.between(0.84, 1.16);
  const half = source.width * random.between(0.36, 0.44);
  const [bow, taper] = [random.between(-0.016, 0.016), random.between(-0.12, 0.12)];
  const [startSlant, endSlant] = [random.between(-0.8, 0.8), random.between(-0.8, 0.8)];
  const phase = random.between(0, 2 * Math.PI);
  const geometry = stick({
    roughness: 1,
    squareness: 9,
    shape: ({ along, up, across }) => {
      const girth = half * (1 + taper * along + 0.03 * Math.sin(along * 7 + phase + up));
      // Its ends were the outside of the potato.
      const slant = along ** 2 * half * (along < 0 ? startSlant * across : endSlant * up);
      return new Vector3(
        (along * length) / 2 + slant,
        up * girth,
        across * girth + bow * along ** 2,
      );
    },
    colour: () => [255, 255, 255],
  });
  const lies = { ...source, length, yaw: source.yaw + random.between(-skew, skew) };
  return { geometry, source, lies, thickness: 2 * half };
}

/** A chip on each outline, and another across it, so that a handful looks like one. */
function cut(footprints: readonly Footprint[]): Piece[] {
  const random = randomStream(1, 'chips');
  return footprints.flatMap((source) => [chip(source, 0.42, random), chip(source, 1.2, random)]);
}

function skin(
  { browning, grease, softened, edge, mottle }: PieceSample,
  ramp: ColourRamp,
): PieceSkin {
  const exposure = mottle.r.sub(0.5).mul(0.42).add(mottle.a.sub(0.5).mul(0.2)).add(edge.mul(0.46));
  const fried = ramp(browning.max(softened.mul(BOILED_BROWNING)).mul(exposure.add(0.88)));
  const soaked = grease.mul(1.5).min(1).mul(mottle.r.mul(0.6).add(0.7));
  const crisp = browning.smoothstep(0.1, 0.5).mul(soaked.mul(-0.8).add(1));
  // Light gets through the edges of a sodden chip, and is lost in its middle.
  const sodden = fried.mul(SODDEN).mul(edge.mul(0.18).add(0.96));
  const blistered = mottle.a
    .add(mottle.r.mul(-0.3))
    .smoothstep(0.56, 0.76)
    .mul(crisp)
    .mul(browning.smoothstep(0.6, 0.9).oneMinus())
    .mul(0.5);
  return {
    colour: mix(mix(fried, sodden, soaked), BLISTER, blistered),
    relief: crisp.mul(0.45).add(0.16),
    gloss: browning.smoothstep(0.7, 1.1).mul(-0.25).add(0.32).add(soaked.mul(0.3)),
  };
}

function limpness({ grease }: Pick<PieceSample, 'grease'>): Node<'float'> {
  return grease.smoothstep(0.05, 0.7);
}

export const CHIPS: PieceFood = {
  cut,
  skin,
  limpness,
  heapRadius: 0.23,
  heapAt: [-0.09, 0, -0.02],
  trimming: KETCHUP,
  servedReach: 0.52,
  crockery: BASKET,
};
