import { mix, uniform, vec3 } from 'three/tsl';
import { DoubleSide, Group, type Node } from 'three/webgpu';

import { lerp } from '../../../../../engine/math/scalar.ts';
import { flicker } from '../../../../../render/effects/flicker.ts';
import { Halo } from '../../../../../render/effects/halo.ts';
import { wind } from '../../../../../render/effects/wind.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../../render/shading/overlay-material.ts';
import { gasLight } from '../../../../../render/sources/gas-supply.ts';
import type { Reading, SourceView } from '../../../../../render/sources/source-view.ts';
import { JET_HEIGHT, JET_RADIUS, SUPPORT_HEIGHT } from './body.ts';
import { across, along, strip, stripMesh } from '../../../../../render/effects/strips.ts';
import type { VesselShape } from '../vessels/vessel-shapes.ts';

const JETS = 36;
const LENGTH = { lowest: 0.26, highest: 0.88 } as const;
const BREADTH = { lowest: 0.13, highest: 0.23 } as const;
/** How far under a vessel the flames run, so that none shows through it. */
const CLEARANCE = 0.1;
const LEAST_HEAT = 0.01;

/** Blue cones that run out from the burner, under the vessel and up round its side. */
export class FlameRing implements SourceView {
  readonly root = new Group();
  private readonly jetRadius: number;
  private readonly length = uniform(0);
  private readonly breadth = uniform(0);
  private readonly curlFrom = uniform(1);
  private readonly curl = uniform(1);
  private readonly halo = new Halo([40, 90, 255], 3.9, 3.9);

  /** `width` is the burner's, as a share of a hob's. */
  constructor(width = 1) {
    this.jetRadius = width * JET_RADIUS;
    const here = this.spine(along);
    // Each flame lies across its bearing, and is tipped a little toward the cook.
    const round = vec3(here.z.negate(), 0, here.x).normalize();
    const sideways = round.add(vec3(0, round.z.mul(-0.45), 0));

    const outline = along.add(0.03).max(0).sqrt().mul(along.oneMinus()).mul(1.25).add(0.001);
    const mantle = across.abs().div(outline).smoothstep(0.3, 1).oneMinus();
    const veil = mantle.mul(along.mul(-0.55).add(1));
    const cone = across.abs().mul(2.2).add(along).smoothstep(0.5, 0.8).oneMinus().mul(mantle);
    const light = mix(vec3(0.2, 0.4, 1).mul(veil), vec3(0.5, 0.88, 1), cone);

    const material = createOverlayMaterial(gasLight(light, veil, along), veil.mul(0.75));
    material.positionNode = here.add(sideways.mul(across.mul(this.breadth)));
    material.side = DoubleSide;
    material.forceSinglePass = true;
    this.halo.mesh.rotation.x = -Math.PI / 2;
    this.halo.mesh.position.y = 0.02;
    this.halo.mesh.scale.setScalar(width);
    this.root.add(stripMesh(material, JETS, 8, LAYER.wires), this.halo.mesh);
  }

  /** Bends the flames round this vessel, or lets them rise freely with none. */
  wrap(shape: VesselShape | null): void {
    this.curlFrom.value = shape?.floor ?? this.jetRadius;
    this.curl.value = shape?.flameCurl ?? 1.1;
  }

  update({ heat }: Reading): void {
    this.root.visible = heat > LEAST_HEAT;
    // A narrow burner's flames run further, or the pot would hide whether it is alight.
    const headStart = JET_RADIUS - this.jetRadius;
    this.length.value = lerp(LENGTH.lowest, LENGTH.highest, heat) + headStart;
    this.breadth.value = lerp(BREADTH.lowest, BREADTH.highest, heat);
    this.halo.shine(0.4 + 1.1 * heat);
  }

  /** The middle of a flame, from its jet at 0 to its tip at 1. */
  private spine(along: Node<'float'>): Node<'vec3'> {
    const bearing = strip.x.mul(2 * Math.PI);
    const gutter = flicker.mul(strip.y.mul(9).add(15)).add(strip.z.mul(40)).sin();
    // Wind draws the flames out on the lee side, shortens the others, and makes them all ragged.
    const blown = wind.felt.mul(bearing.cos().mul(0.9).add(gutter.mul(0.3)));
    const run = along.mul(this.length).mul(gutter.mul(0.06).add(blown).add(1));
    const radius = run.add(this.jetRadius);
    const underside = run.smoothstep(0, 0.45).mul(SUPPORT_HEIGHT - CLEARANCE - JET_HEIGHT);
    const climb = radius.sub(this.curlFrom).max(0).pow2().mul(this.curl);
    const height = underside.add(climb).add(JET_HEIGHT);
    return vec3(bearing.cos().mul(radius), height, bearing.sin().mul(radius));
  }
}
