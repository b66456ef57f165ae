import { attribute, normalGeometry, positionGeometry, uniform, vec3 } from 'three/tsl';
import { type BufferGeometry, Mesh, type Node } from 'three/webgpu';

import { solid } from '../../../../../render/modelling/surfaces.ts';
import { tagged } from '../../../../../render/modelling/vertices.ts';
import { DEEPEST_COALS } from '../../../state.ts';
import { type Random, randomStream } from '../../../../../engine/math/random.ts';
import { assemble, placed } from '../../../../../render/modelling/parts.ts';
import { lump } from '../../../../../render/sources/coals.ts';
import type { BedField } from './bed-field.ts';
import { litCharcoal } from './charcoal.ts';
import { FLOOR, GRATE_CENTRE } from '../layout.ts';

/** Each layer of lumps stands for an equal share of the deepest bed. */
const LAYERS = 3;
const LAYER_DEPTH = DEEPEST_COALS / LAYERS;
const LAYER_HEIGHT = 0.12;
const LOWEST_SEAT_Y = FLOOR.y + 0.1;
const PITCH = 0.3;
const LUMP_SCALE = 1.25;
/** A lump is whole once the bed is this much deeper than where it first shows. */
const ARRIVAL_DEPTH = 0.07;
/** Radians that a lump rolls for each unit of depth, so that raked coals tumble. */
const ROLL = 2.2;
const SHAPES = 14;

/** One lump. Its `seat` is its x and z, the depth at which it shows, and a number of its own. */
function seated(shape: BufferGeometry, seat: number[], random: Random): BufferGeometry {
  const turn = (): number => random.between(0, 2 * Math.PI);
  return tagged(placed(shape.clone(), [0, 0, 0], [turn(), turn(), turn()]), 'seat', seat);
}

/** The top layer comes first, so that the depth test spares the pixels under it. */
function lumpsGeometry(): BufferGeometry {
  const random = randomStream(1, 'bed');
  const shapes = Array.from({ length: SHAPES }, () => lump(random));
  const reach = FLOOR.radius - 0.1;
  const jitter = (): number => random.between(-0.05, 0.05);
  const lumps: BufferGeometry[] = [];
  for (let layer = LAYERS - 1; layer >= 0; layer--) {
    for (let row = 0, z = layer * 0.11 - reach; z < reach; row++, z += PITCH * 0.87) {
      for (let x = ((row + layer) % 2) * (PITCH / 2) - reach; x < reach; x += PITCH) {
        if (Math.hypot(x, z) > reach) continue;
        const showsFrom = (layer + random.between(0.08, 0.85)) * LAYER_DEPTH;
        const seat = [x + jitter(), z + jitter(), showsFrom, random.between(0, 1)];
        lumps.push(seated(shapes[lumps.length % SHAPES]!, seat, random));
      }
    }
  }
  return assemble(lumps);
}

function rolled(point: Node<'vec3'>, angle: Node<'float'>): Node<'vec3'> {
  const [cos, sin] = [angle.cos(), angle.sin()];
  const { x, y, z } = point;
  return vec3(x.mul(cos).add(y.mul(sin)), y.mul(cos).sub(x.mul(sin)), z);
}

/** Lumps that are there where the bed is deep enough, and glow by its heat. */
export class CoalBed {
  readonly mesh: Mesh;
  private readonly poured = uniform(0);

  constructor(field: BedField) {
    const seat = attribute<'vec4'>('seat', 'vec4');
    const [showsFrom, whim] = [seat.z, seat.w];
    const { heat, depth: fullDepth } = field.at(seat.xy);
    const depth = fullDepth.mul(this.poured);
    const buried = depth.sub(showsFrom);
    const size = buried.smoothstep(0, ARRIVAL_DEPTH).mul(LUMP_SCALE);
    const roll = depth.mul(whim.add(0.4)).mul(ROLL);
    const y = showsFrom.mul(LAYER_HEIGHT / LAYER_DEPTH).add(LOWEST_SEAT_Y);
    const offset = rolled(positionGeometry, roll).mul(size);
    // Coals that give little heat for their depth have burnt down.
    const spent = heat.div(fullDepth.max(0.05)).smoothstep(0.15, 1).oneMinus();

    const material = solid(
      litCharcoal({
        onLump: positionGeometry,
        normal: rolled(normalGeometry, roll),
        heat: field.at(seat.xy.add(offset.xz)).heat,
        ash: spent.mul(0.65).add(0.12),
        openness: buried.smoothstep(0.4, 1.3).mul(-0.6).add(1),
        whim,
      }),
      vec3(seat.x, y, seat.y).add(offset),
    );
    this.mesh = new Mesh(lumpsGeometry(), material);
    this.mesh.position.copy(GRATE_CENTRE);
    this.mesh.frustumCulled = false;
  }

  /** `poured` is the share of the coals that has left the chimney. */
  update(poured: number): void {
    this.poured.value = poured;
    this.mesh.visible = poured > 0;
  }
}
