// Skin and flesh are painted once for the whole food, and a cut shows whatever it passes through.
import { atan, attribute, float, mix, normalLocal, texture, uniform, vec2, vec3 } from 'three/tsl';
import { type DataTexture, type Node, type NodeMaterial, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { bakeTable, blendInto } from '../../../render/baking/bake-texture.ts';
import { noise } from '../../../render/baking/noise.ts';
import { smooth } from '../../../render/easing.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, peakKelvinAt } from '../../../render/food/cooked.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp, display, insideRamp } from '../../../render/food/ramps.ts';
import { withHerbs } from '../../../render/food/seasoning.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import type { Produce } from '../food.ts';
import type { Grain, Look } from './look.ts';

const SIZE = 224;
/** A section is painted this far out, in its own radii, so that a swelling finds skin there. */
const SECTION_REACH = 1.08;
/** A face browns this many times as fast at its middle as on average, and at its edge. Some lay longer on the pan. */
const BROWNS = { middle: 0.8, edge: 1.25, byChance: 0.6 };
const SHINY_AFTER_SECONDS = 4;
const UNRIPE = display([250, 150, 70]);

interface Paintings {
  readonly skin: DataTexture;
  readonly section: DataTexture;
}

const PAINTINGS = new WeakMap<Look, Paintings>();

function paint(look: Look): Paintings {
  const random = randomStream(1, 'produce');
  const broad = noise(SIZE, [6, 6], 3, random);
  const fine = noise(SIZE, [74, 74], 1, random);
  const streaks = noise(SIZE, [3, 56], 2, random);
  const grainAt = (x: number, y: number): Grain => ({
    broad: broad.at(x, y),
    fine: fine.at(x, y),
    streaks: streaks.at(x, y),
  });
  const signed = (texel: number): number => (2 * texel + 1) / SIZE - 1;
  return {
    skin: bakeTable(SIZE, SIZE, (texel, x, y) => {
      const colour = look.skin(signed(x), Math.PI * signed(y), grainAt(x, y));
      blendInto(texel, colour, colour, 0);
    }),
    section: bakeTable(SIZE, SIZE, (texel, column, row) => {
      const [x, y] = [SECTION_REACH * signed(column), SECTION_REACH * signed(row)];
      const at = { x, y, radius: Math.hypot(x, y), angle: Math.atan2(x, y) };
      const [colour, jelly = 0] = look.section(at, grainAt(column, row));
      blendInto(texel, colour, colour, 0);
      texel.a = 1 - jelly / 2;
    }),
  };
}

// A food's numbers are uniforms and not constants, so that all of them share one pipeline.
const colourOf = (rgb: Readonly<Rgb>): Node<'vec3'> =>
  uniform(new Vector3(...rgb).divideScalar(255));

const oily = itemValue(({ item: { cooked } }) =>
  smooth(
    (cooked['fry']?.seconds ?? 0) + (cooked['deep_fry']?.seconds ?? 0),
    0,
    SHINY_AFTER_SECONDS,
  ),
);
const ripeness = itemValue(
  ({ item, food }) => (item.chopped?.show.drawn ?? food.drawn)['ripeness'],
);

/** Where a fragment was in the whole food, in its radii, and what stuff it is. */
const body = attribute<'vec4'>('body', 'vec4');
/** Where its faces are read, how far it is from its piece's top to its bottom, and how near its face's edge. */
const spot = attribute<'vec4'>('spot', 'vec4');
/** How squashed its piece is, a number from 0 to 1 of that face's own, and how much light reaches it. */
const piece = attribute<'vec3'>('piece', 'vec3');

/** Its colour as it is cut, and how far it is jelly. */
function fleshOf(
  food: Produce,
  look: Look,
  { section }: Paintings,
): readonly [Node<'vec3'>, Node<'float'>] {
  const square = body.x.pow2();
  const round = square.oneMinus().add(square.sub(square.pow4()).mul(uniform(food.bluntness)));
  const girth = round
    .max(0)
    .sqrt()
    .mul(body.x.mul(uniform(food.taper)).add(1))
    .max(0.2);
  const onSection = mix(
    body.zy.div(girth),
    vec2(body.xz.length(), body.y),
    uniform(Number(Boolean(look.upright))),
  );
  const painted = texture(section, onSection.div(2 * SECTION_REACH).add(0.5));
  const pastHeart = body.x
    .abs()
    .div(uniform(look.heart ?? 2))
    .smoothstep(0.75, 1);
  const isPlain = pastHeart.mul(onSection.length().smoothstep(0.6, 0.8).oneMinus());
  return [mix(painted.rgb, colourOf(food.ramp[0]![1]), isPlain), painted.a.oneMinus().mul(2)];
}

export function produceMaterial(food: Produce, look: Look, atlas: FieldAtlas): NodeMaterial {
  const paintings = PAINTINGS.get(look) ?? paint(look);
  PAINTINGS.set(look, paintings);
  const isFlesh = body.w.sub(1).abs().step(0.5).oneMinus();
  const isTrim = body.w.step(1.5);
  const [squashed, edge] = [piece.x, spot.w];
  const grain = attribute<'vec2'>('grain', 'vec2');
  const [mottle, fine] = [texture(mottleMap(), grain), texture(mottleMap(), grain.mul(2.3))];

  const onAxis = mix(body.xyz, body.yzx, uniform(Number(Boolean(look.upright))));
  const onSkin = vec2(onAxis.x, atan(onAxis.z, onAxis.y).div(Math.PI)).mul(0.5).add(0.5);
  const [inside, jelly] = fleshOf(food, look, paintings);
  // Where the jelly has been squeezed out there is a dark hollow, and the rest is bruised.
  const hollow = jelly.mul(mottle.r.add(squashed.mul(0.5)).smoothstep(0.62, 0.8)).mul(squashed);
  // Its markings fade as it fries.
  const field = new Faces(atlas).at(spot.xy, spot.z).r;
  const faded = mix(
    inside,
    colourOf(food.ramp[0]![1]),
    field.smoothstep(0.05, 0.45).mul(jelly.oneMinus()).mul(0.7),
  );
  const flesh = faded.mul(
    mix(vec3(1), vec3(0.55, 0.3, 0.3), hollow.max(squashed.mul(mottle.r).mul(0.4))),
  );
  const grown = mix(texture(paintings.skin, onSkin).rgb, flesh, isFlesh);
  const ripened = mix(grown, UNRIPE, ripeness.min(0).mul(-0.28)).mul(
    ripeness.max(0).mul(-0.16).add(1),
  );
  const raw = mix(
    ripened,
    colourOf(look.stalk?.colour ?? [0, 0, 0]).mul(mottle.r.mul(0.5).add(0.75)),
    isTrim,
  );

  const exposure = mix(BROWNS.middle, BROWNS.edge, edge.pow2()).add(
    mottle.r.add(fine.r.mul(0.6)).sub(0.8).mul(0.9),
  );
  const browning = field.mul(exposure.add(piece.y.sub(0.5).mul(BROWNS.byChance)));
  const browned = browningRamp(food.ramp)(browning);
  const softened = insideRamp(food.insideRamp)(peakKelvinAt(float(0.5)));
  const tint = mix(softened, browned, browning.smoothstep(0, 0.2)).div(colourOf(food.ramp[0]![1]));
  const cooked = mix(raw.mul(tint), browned.min(raw.add(0.1)), browning.smoothstep(0.35, 1));
  const seasoned = withHerbs(
    cooked,
    grain,
    normalLocal.y
      .smoothstep(0.3, 0.5)
      .mul(isFlesh)
      .mul(uniform(Number(!look.isSweet))),
  );

  const wet = mix(uniform(look.gloss[0]), uniform(look.gloss[1]).max(jelly), isFlesh);
  const roughness = mix(
    wet.oneMinus().mul(0.6).add(0.06),
    float(0.45).sub(jelly.mul(0.2)),
    isFlesh,
  );
  return foodMaterial({
    colour: stained(seasoned, stainsIn(atlas).on(spot.xy, spot.z.lessThan(0.5)), mottle.a),
    normal: normalLocal,
    slope: fine.gb.sub(0.5).mul(roughness.add(field.min(1).mul(0.9)).add(squashed)),
    gloss: wet.max(oily).mul(browning.smoothstep(0.8, 1.2).mul(-0.7).add(1)),
    openness: piece.z,
  });
}
