import {
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  uniform,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import { type BufferGeometry, Group, Mesh } from 'three/webgpu';

import { layered, solid } from '../../../../../render/modelling/surfaces.ts';
import { GRATE_BARS } from '../../../state.ts';
import { assemble, type Triple } from '../../../../../render/modelling/parts.ts';
import { type Corner, hoop, lathe, tube } from '../../../../../render/modelling/shapes.ts';
import { develop, linearColour } from '../../../../../render/shading/colour.ts';
import { skylight, sunlight, toEye } from '../../../../../render/shading/daylight.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { incandescence } from '../../../../../render/sources/incandescence.ts';
import type { BedField } from '../fire/bed-field.ts';
import { crustMap, firelight, glowOf } from '../fire/charcoal.ts';
import { FLOOR, GRATE_CENTRE, GRATE_RADIUS, GRATE_WIDTH, RIM } from '../layout.ts';

const BAR_RADIUS = 0.021;
const BRACES_Z = [-0.95, 0.95] as const;
const FLOOR_RINGS = 14;
const SOOT = linearColour([30, 27, 27]);
const FALLEN_ASH = linearColour([104, 98, 94]);
const OLD_FAT = linearColour([92, 60, 20]);
const SEASONED = linearColour([52, 42, 36]);
const WORN_STEEL = linearColour([150, 146, 142]);

function rod(from: Triple, to: Triple, segments: number): BufferGeometry {
  return tube([from, to], BAR_RADIUS, segments);
}

function halfChord(offset: number): number {
  return Math.sqrt((GRATE_RADIUS + BAR_RADIUS) ** 2 - offset ** 2);
}

/** The bars lie just where the simulation has them, so they fit the marks that they leave. */
function grateGeometry(): BufferGeometry {
  const bars = Array.from({ length: GRATE_BARS }, (_, bar) => {
    const x = ((bar + 0.5) / GRATE_BARS - 0.5) * GRATE_WIDTH;
    return rod([x, -BAR_RADIUS, -halfChord(x)], [x, -BAR_RADIUS, halfChord(x)], 12);
  });
  const braces = BRACES_Z.map((z) =>
    rod([-halfChord(z), -3 * BAR_RADIUS, z], [halfChord(z), -3 * BAR_RADIUS, z], 12),
  );
  const ring = hoop(GRATE_RADIUS + BAR_RADIUS, 1.4 * BAR_RADIUS, 64).translate(0, -BAR_RADIUS, 0);
  return assemble([...bars, ...braces, ring]);
}

function createGrate(field: BedField): Mesh {
  const { heat } = field.at(positionGeometry.xz);
  const normal = varying(normalGeometry).normalize();
  const grime = texture(crustMap, positionGeometry.xz.mul(vec2(0.9, 0.3))).g;
  const clean = grime.add(varying(positionGeometry.xz.length().mul(0.2))).smoothstep(0.45, 1);
  const daylight = varying(skylight(normalGeometry).add(sunlight(normalGeometry)));
  const glint = normal.dot(vec3(-0.42, 0.8, 0.43).add(toEye).normalize()).smoothstep(0.93, 1);
  const fromBelow = varying(firelight(heat).mul(normalGeometry.y.smoothstep(0, 0.8).oneMinus()));
  const steel = mix(SEASONED, WORN_STEEL, clean).mul(daylight.mul(0.6).add(glint.mul(1.4)));
  const material = solid(develop(steel.add(glint.mul(0.05)).add(fromBelow.mul(0.16))));
  return new Mesh(grateGeometry(), material);
}

function liningGeometry(): BufferGeometry {
  const floor = Array.from({ length: FLOOR_RINGS }, (_, ring): Corner => {
    return [FLOOR.radius * (1 - (ring + 1) / FLOOR_RINGS), FLOOR.y];
  });
  const wall: Corner[] = [
    [RIM.radius - 0.03, RIM.y],
    [RIM.radius - 0.04, -0.1],
    [RIM.radius - 0.06, -0.35],
    [FLOOR.radius + 0.04, FLOOR.y, 0.1],
  ];
  return lathe([...wall, ...floor], 56);
}

/** The inside of the bowl and the grate over it, both lit by the bed. */
export class Firebox {
  readonly root = new Group();
  private readonly hasEmbers = uniform(0);
  private readonly grease = uniform(0);

  constructor(field: BedField) {
    const { x, y, z } = positionGeometry;
    const heat = varying(field.at(positionGeometry.xz).heat);
    const dust = texture(crustMap, vec2(x, z.add(y)).mul(0.37));
    const grit = texture(crustMap, vec2(z.sub(y), x).mul(2.3));
    const low = varying(y.smoothstep(FLOOR.y, RIM.y).oneMinus());
    const fallen = dust.g.add(grit.g.mul(0.5)).add(low.mul(0.5)).smoothstep(0.8, 1.7);
    const pooled = dust.g.add(this.grease.mul(0.5)).mul(low).smoothstep(0.8, 0.86);
    const greasy = pooled.mul(this.grease.smoothstep(0, 0.1));
    const dusty = mix(SOOT, FALLEN_ASH, fallen.mul(this.hasEmbers.mul(0.7).add(0.3)));
    const surface = mix(dusty, OLD_FAT.mul(grit.g.add(0.5)), greasy);
    const sunny = sunlight(normalGeometry).mul(x.sub(z).smoothstep(-1.6, 0.2));
    const daylight = varying(skylight(normalGeometry).add(sunny).mul(low.mul(-0.4).add(1)));
    const embers = incandescence(
      glowOf(heat).max(0).pow(2.4).mul(low.pow4()).mul(grit.g.mul(0.7).add(0.6)),
    );
    const onWall = firelight(heat)
      .mul(low.pow2())
      .mul(dust.g)
      .mul(this.hasEmbers.mul(heat).mul(0.3).add(0.1));

    const material = solid(
      develop(surface.mul(daylight).add(embers.mul(this.hasEmbers)).add(onWall)),
    );
    const lining = layered(liningGeometry(), material, LAYER.cloth);
    this.root.add(createGrate(field), lining).position.copy(GRATE_CENTRE);
  }

  /** `grease` is the old fat that is left in the bowl, 0..1. */
  update(hasEmbers: boolean, grease: number): void {
    this.hasEmbers.value = Number(hasEmbers);
    this.grease.value = grease;
  }
}
