// Melted cheese: a sheet as deep as its film, which hangs over the edge of what it lies on.
import { Discard, float, Fn, mix, positionGeometry, texture, vec2, vec3 } from 'three/tsl';
import { type Material, Mesh, type Node, PlaneGeometry } from 'three/webgpu';

import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, upward } from '../../../render/food/cooked.ts';
import { litFood } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp } from '../../../render/food/ramps.ts';
import { filmReader, melted, onGrid } from '../../../render/food/shreds.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import type { Food } from '../../../sim/items/food.ts';
import { meanKelvin } from '../../../sim/items/inside.ts';
import { fluidityAt } from '../../../sim/items/melting.ts';
import { OVERHANG, THINNEST } from '../../../sim/items/shreds.ts';

// Lengths are in grid widths.

const SEGMENTS = 84;
/** The height of a film whose depth is 1, and of a full blister. */
export const HEIGHT_PER_DEPTH = 0.2;
const BLISTER_HEIGHT = 0.011;
/** How far the lip hangs down, at most. */
const DRAPE = 0.075;
/** How far a blister is pulled out of shape, and how far short of the edge a bay in the lip stops. */
const DRAG = 0.11;
const BAY = 0.062;
/** Slopes are taken this far to each side. */
const REACH = 0.011;

/** How runny it is now, 0..1. */
const molten = itemValue(({ item, food }) =>
  Math.sqrt(fluidityAt(meanKelvin(item.inside), food.melt!)),
);
const stacked = itemValue(({ under }) => Boolean(under));
/** Blisters heave while it is in the heat. */
const heaving = itemValue(
  ({ item, reducedMotion, served }) => !reducedMotion && !served && item.beads === 1,
);
const clock = itemValue(({ tick }) => tick / 12);

function sheetMaterial({ ramp }: Food, atlas: FieldAtlas): Material {
  const readFilm = filmReader(atlas);
  const faces = new Faces(atlas);
  const film = readFilm(onGrid);
  const skin = texture(mottleMap(), onGrid.mul(1.3));
  const broad = texture(mottleMap(), onGrid.mul(0.55).add(0.3));
  // The skin is dragged as it runs, so no blister stays round.
  const dragged = vec2(skin.r, broad.r).sub(0.5).mul(DRAG).mul(film.r.smoothstep(0.02, 0.09));
  const readFace = (at: Node<'vec2'>): Node<'vec4'> =>
    faces.on(at.add(dragged), upward.greaterThan(0));
  const heave = clock.add(broad.r.mul(40)).sin().mul(heaving).mul(0.3).add(1);
  const risen = melted.smoothstep(0.15, 0.8);
  // It runs over the edge in tongues, and leaves the crust showing between them.
  const lobes = texture(mottleMap(), onGrid.mul(0.42).add(0.6)).level(float(2)).r;
  const inland = film.r.sub(lobes.smoothstep(0.36, 0.56).mul(BAY).mul(stacked));
  const heightAt = (at: Node<'vec2'>): Node<'float'> => {
    // The root rounds the edge over, as surface tension does.
    const body = readFilm(at).b.sub(THINNEST).mul(0.14).max(0).sqrt().mul(HEIGHT_PER_DEPTH);
    return body.mul(risen).add(readFace(at).g.mul(heave).mul(BLISTER_HEIGHT));
  };
  const downhill = (x: number, y: number): Node<'float'> =>
    heightAt(onGrid.sub(vec2(x, y)))
      .sub(heightAt(onGrid.add(vec2(x, y))))
      .div(2 * REACH);

  const face = readFace(onGrid);
  const overEdge = film.r
    .div(OVERHANG + 0.012)
    .oneMinus()
    .saturate()
    .mul(stacked);
  const hang = overEdge.pow2().mul(broad.r.add(0.4)).mul(DRAPE).mul(risen);
  const outward = onGrid.sub(0.5).normalize().mul(overEdge.mul(1.4));

  // A blister browns in freckles from its crown, and fat pools between them.
  const freckles = skin.r.mul(0.75).add(skin.a.mul(0.5)).add(0.33);
  const toasted = skin.a.mul(0.6).add(skin.r.mul(0.6)).smoothstep(0.5, 0.85).mul(face.g.oneMinus());
  const lip = inland.smoothstep(0.006, 0.022).oneMinus();
  const spotted = freckles.add(toasted.mul(1.2)).add(lip.mul(0.9));
  const browning = face.r.mul(mix(float(1), spotted, face.r.smoothstep(0.04, 0.2)));
  const fat = broad.r.smoothstep(0.4, 0.7).mul(face.g.oneMinus());
  const colour = browningRamp(ramp)(browning.mul(0.92).add(fat.mul(0.09)));
  const crust = browning.smoothstep(0.3, 0.9);
  const lit = litFood({
    colour,
    normal: vec3(0, 1, 0),
    slope: vec2(downhill(REACH, 0), downhill(0, REACH))
      .add(skin.gb.sub(0.5).mul(crust.mul(0.7).add(0.22)))
      .add(broad.gb.sub(0.5).mul(0.5))
      .add(outward),
    gloss: mix(float(0.6), float(1), molten).mul(crust.mul(0.6).oneMinus()),
    openness: overEdge.mul(0.1).add(lip.mul(0.12)).oneMinus(),
  });
  const cut = Fn(() => {
    Discard(
      film.b
        .lessThan(
          risen
            .oneMinus()
            .mul(0.3)
            .add(THINNEST + 0.004),
        )
        .or(inland.lessThan(0.006)),
    );
    return lit;
  });
  const y = heightAt(onGrid).mul(inland.smoothstep(-0.005, 0.03)).add(0.006).sub(hang);
  return solid(cut(), vec3(positionGeometry.x, y, positionGeometry.z));
}

export function sheetOf(food: Food, atlas: FieldAtlas): Mesh {
  const shape = new PlaneGeometry(0.99, 0.99, SEGMENTS, SEGMENTS).rotateX(-Math.PI / 2);
  return new Mesh(shape, sheetMaterial(food, atlas));
}
