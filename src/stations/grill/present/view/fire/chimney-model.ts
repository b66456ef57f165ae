import {
  atan,
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  uniform,
  varying,
  vec2,
} from 'three/tsl';
import { type BufferGeometry, Group, type Material, Mesh, NodeMaterial } from 'three/webgpu';

import { randomStream } from '../../../../../engine/math/random.ts';
import { BEECH, type Finish, matte, STEEL } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../../../render/modelling/parts.ts';
import {
  ellipsoid,
  hoop,
  lathe,
  puck,
  roundedBox,
  sleeve,
  tube,
  type Corner,
} from '../../../../../render/modelling/shapes.ts';
import { solid } from '../../../../../render/modelling/surfaces.ts';
import { develop, linearColour } from '../../../../../render/shading/colour.ts';
import {
  skylight,
  sunlight,
  toEye,
  toSun,
  toWorld,
} from '../../../../../render/shading/daylight.ts';
import { hoverLight } from '../../../../../render/shading/highlight.ts';
import { lump } from '../../../../../render/sources/coals.ts';
import { incandescence } from '../../../../../render/sources/incandescence.ts';
import { flicker } from '../../../../../render/effects/flicker.ts';
import { crustMap, damp, litCharcoal } from './charcoal.ts';

export const CHIMNEY = { radius: 0.58, height: 1.75 } as const;
/** The coals stand on a shelf this far up, with the paper under it. */
const SHELF_Y = 0.34;
const HOLES = { round: 13, pitch: 0.27, radius: 0.078 } as const;
const TOP_LUMPS = 22;
const ZINC = linearColour([176, 180, 184]);
const SCORCHED = linearColour([92, 70, 58]);
const WET_DUST = linearColour([44, 46, 52]);
const SOOT: Finish = matte([40, 35, 33]);

function fittingsGeometry(): BufferGeometry {
  const { radius, height } = CHIMNEY;
  const inside: Corner[] = [
    [radius - 0.015, height],
    [radius - 0.015, SHELF_Y],
    [0, SHELF_Y],
  ];
  const stays = [0.55, 1.45].map((y) => {
    const ends: Triple[] = [
      [radius, y, 0],
      [radius + 0.62, y, 0],
    ];
    return part(tube(ends, 0.03, 1), STEEL);
  });
  return assemble([
    part(lathe(inside), SOOT),
    ...[0.02, height].map((y) => part(hoop(radius, 0.028, 32), STEEL, [0, y, 0])),
    part(roundedBox([0.62, 1.2, 0.03], 0.1), STEEL, [radius + 0.2, 1, 0], [0, Math.PI / 2, 0]),
    ...stays,
    part(puck(0.095, 1.06, 0.05, 14), BEECH, [radius + 0.62, 0.47, 0]),
  ]);
}

/** Twists of newspaper that stick out at the foot. */
function paperGeometry(): BufferGeometry {
  const random = randomStream(1, 'paper');
  const twists = Array.from({ length: 16 }, (_, index) => {
    const bearing = random.between(-1.5, 1.2);
    const [reach, tone] = [CHIMNEY.radius + random.between(-0.04, 0.12), index % 4 ? 1 : 0.62];
    const at: Triple = [
      reach * Math.sin(bearing),
      random.between(0.06, 0.2),
      reach * Math.cos(bearing),
    ];
    const twist = ellipsoid([0.1, 0.06, 0.2], 4);
    twist.computeVertexNormals();
    const turn: Triple = [random.between(-0.6, 0.6), bearing + random.between(-1, 1), index];
    return part(twist, matte([240 * tone, 232 * tone, 214 * tone]), at, turn);
  });
  return assemble(twists);
}

function loadGeometry(): BufferGeometry {
  const random = randomStream(1, 'load');
  const lumps = Array.from({ length: TOP_LUMPS }, (_, index) => {
    const reach = (CHIMNEY.radius - 0.17) * Math.sqrt(index / (TOP_LUMPS - 1));
    const y = CHIMNEY.height - 0.3 * reach - 0.13 * (index % 2);
    const at: Triple = [reach * Math.cos(index * 2.4), y, reach * Math.sin(index * 2.4)];
    return placed(lump(random), at, [index, index * 3, 0]);
  });
  return assemble(lumps);
}

/** A perforated can on y = 0, whose holes show how far up its coals have caught. */
export class ChimneyModel {
  readonly root = new Group();
  readonly can: Mesh;
  readonly paper: Mesh;
  readonly load: Mesh;
  /** The share of its height that glows, and whether there is anything in it to glow. */
  readonly caught = uniform(0);
  readonly fullness = uniform(1);

  constructor(prop: Material) {
    this.can = new Mesh(sleeve(CHIMNEY.radius, 0, CHIMNEY.height, 36), this.canMaterial());
    this.paper = new Mesh(paperGeometry(), prop);
    this.load = new Mesh(loadGeometry(), this.loadMaterial());
    this.root.add(this.can, this.paper, this.load, new Mesh(fittingsGeometry(), prop));
  }

  private canMaterial(): NodeMaterial {
    const { x, y, z } = positionGeometry;
    const rows = y.sub(0.05).div(HOLES.pitch);
    const round = atan(x, z).div(2 * Math.PI);
    const cell = vec2(round.mul(HOLES.round).add(rows.floor().mul(0.5)), rows)
      .fract()
      .sub(0.5);
    const fromHole = cell.mul(HOLES.pitch).length().div(HOLES.radius);
    const hole = fromHole.smoothstep(0.88, 1).oneMinus().mul(rows.step(6).oneMinus());
    const crust = texture(crustMap, vec2(x.add(z.mul(0.4)), y).mul(0.9));
    const front = this.caught
      .mul(CHIMNEY.height + 0.35)
      .sub(y)
      .add(crust.g.sub(0.5).mul(0.5));
    const alight = front.smoothstep(0, 0.5).mul(this.caught.smoothstep(0, 0.04)).mul(this.fullness);
    const breath = flicker.mul(7).add(x.mul(9)).add(y.mul(5)).sin().mul(0.05).add(0.95);
    const embers = incandescence(crust.r.mul(0.4).add(0.65).mul(alight).mul(breath));

    const normal = varying(toWorld(normalGeometry)).normalize();
    const sheen = normal.xz.normalize().dot(toSun.add(toEye).xz.normalize()).max(0).pow(14);
    const tarnish = front.smoothstep(-0.5, 0.9).mul(crust.g.add(0.35)).min(1);
    const daylight = skylight(normal).add(sunlight(normal)).mul(0.6).add(sheen.mul(0.7));
    // Black water runs down from damp coals, until the fire dries it.
    const runs = texture(crustMap, vec2(x.mul(1.7), y.mul(0.08))).g.add(y.mul(0.1));
    const wet = runs.add(damp.mul(0.4)).smoothstep(0.92, 1.02).mul(damp.smoothstep(0, 0.2));
    const zinc = mix(ZINC.mul(crust.g.mul(0.3).add(0.85)), WET_DUST, wet.mul(0.85));
    const metal = mix(zinc, SCORCHED, tarnish).mul(daylight);
    const spill = embers.mul(fromHole.smoothstep(0.9, 1.8).oneMinus().mul(0.12));
    const hover = hoverLight(normal.dot(toEye).oneMinus());
    return solid(develop(mix(metal.add(spill).add(hover), embers.add(0.006), hole)));
  }

  private loadMaterial(): NodeMaterial {
    return solid(
      litCharcoal({
        onLump: positionGeometry,
        normal: toWorld(normalGeometry),
        heat: this.caught.smoothstep(0.55, 1).mul(1.4),
        ash: this.caught.smoothstep(0.8, 1).mul(0.6).sub(0.25),
        openness: positionGeometry.y.smoothstep(CHIMNEY.height - 0.45, CHIMNEY.height),
        whim: positionGeometry.x.mul(0.1).add(0.3),
      }),
    );
  }
}
