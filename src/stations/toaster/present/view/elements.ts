import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { mix, uniform, uv, vec3 } from 'three/tsl';
import { BufferGeometry, Group, Mesh, type Node, PlaneGeometry } from 'three/webgpu';

import { keepAlways } from '../../../../render/detail/frills.ts';
import { Halo } from '../../../../render/effects/halo.ts';
import { Shimmer } from '../../../../render/effects/shimmer.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import {
  BODY,
  extraLength,
  heightOfGrid,
  LIP_Y,
  placeXs,
  SILL_Y,
  WINDOW_REACH,
} from './dimensions.ts';

/** The height of the strip that holds one wire and its halo, in slice widths. */
const STRIP_HEIGHT = 0.15;
const STRIP_WIDTH = 2 * WINDOW_REACH - 0.04;
const WIRE_RADIUS = 0.0052;
const TUBE_RADIUS = 0.019;
const CAP_LENGTH = 0.11;
/** How far each element stands from the middle of the slot. */
const ELEMENT_Z = 0.13;
/** A wire whose band lies above the lip is strung just under it. */
const HIGHEST_WIRE_Y = LIP_Y - 0.03;
/** The glow that is left in the wires of the warmest toaster. */
const EMBER = 0.3;
const ONTO_CLOSED_SIDE = 0.11;

/** A copy for each place, in one geometry. */
function atEachPlace(shapes: readonly BufferGeometry[], places: number): BufferGeometry {
  const all = placeXs(places).flatMap((x) =>
    shapes.map((shape) => shape.clone().translate(x, 0, 0)),
  );
  return all.length > 0 ? mergeGeometries(all) : new BufferGeometry();
}

function panes(places: number): BufferGeometry {
  const pane = new PlaneGeometry(
    places > 1 ? STRIP_WIDTH : 2 * WINDOW_REACH,
    LIP_Y - SILL_Y - 0.02,
  );
  return atEachPlace([pane.translate(0, (LIP_Y + SILL_Y) / 2 - 0.01, BODY.front - 0.08)], places);
}

function wireStrips(bands: number, places: number): BufferGeometry {
  const strips = [-ELEMENT_Z, ELEMENT_Z].flatMap((z) =>
    Array.from({ length: bands }, (_, band) => {
      const y = Math.min(heightOfGrid((band + 0.5) / bands), HIGHEST_WIRE_Y);
      return new PlaneGeometry(STRIP_WIDTH, STRIP_HEIGHT).translate(0, y, z);
    }),
  );
  return atEachPlace(strips, places);
}

function wires(heat: Node<'float'>, tubes: Node<'float'>): Mesh {
  const along = uv().x.sub(0.5).mul(STRIP_WIDTH);
  const offWire = uv().y.sub(0.5).abs().mul(STRIP_HEIGHT);
  // Filtered by the size of a pixel, so that a distant wire fades and does not break up.
  const pixel = uv().y.fwidth().mul(STRIP_HEIGHT);
  const wire = offWire.negate().add(WIRE_RADIUS).div(pixel).add(0.5).clamp(0, 1);
  const coil = along.mul(260).sin().mul(pixel.smoothstep(0.002, 0.008).oneMinus());
  const fromEnd = uv().x.sub(0.5).abs().smoothstep(0.44, 0.5).oneMinus();
  const glow = heat.mul(fromEnd.mul(0.6).add(0.4));
  const hot = mix(vec3(0.9, 0.14, 0.03), vec3(1, 0.86, 0.46), glow.pow2().add(coil.mul(0.12)));
  const metal = mix(vec3(0.3, 0.27, 0.25), hot, glow.smoothstep(0, 0.35));
  // The halo is tight over the slice, whose true colour must show, and blooms on each side of it.
  const bloom = along.abs().smoothstep(0.42, 0.58);
  const reach = mix(0.017, STRIP_HEIGHT / 2, bloom);
  const halo = offWire.div(reach).oneMinus().max(0).pow2().mul(glow).mul(0.75);
  const added = mix(vec3(1.25, 0.36, 0.06).mul(halo), metal, wire);
  // A tube shows by its walls, and by a porcelain cap at each end.
  const inTube = offWire.negate().add(TUBE_RADIUS).div(pixel).add(0.5).clamp(0, 1).mul(tubes);
  const cap = along.abs().step(WINDOW_REACH - CAP_LENGTH);
  const wall = offWire
    .div(TUBE_RADIUS)
    .pow2()
    .mul(mix(0.16, 0.5, bloom))
    .add(bloom.mul(0.08))
    .max(cap)
    .mul(inTube);
  const quartz = mix(vec3(0.86, 0.88, 0.86), vec3(1, 0.72, 0.42), glow).mul(
    offWire.mul(cap).mul(-20).add(1),
  );
  const coverage = mix(halo.mul(0.8), 1, wire);
  const material = createOverlayMaterial(mix(added, quartz, wall), mix(coverage, 1, wall));
  return new Mesh(wireStrips(1, 1), material);
}

/** Clear but for two streaks of window light, and a darker rim. Mist creeps in from its edges. */
function glass(clear: Node<'float'>, mist: Node<'float'>): Mesh {
  const diagonal = uv().x.sub(uv().y.mul(0.32));
  const broad = diagonal.add(0.11).abs().smoothstep(0.05, 0.065).oneMinus();
  const thin = diagonal.sub(0.01).abs().smoothstep(0.008, 0.018).oneMinus();
  const runs = uv().x.mul(61).sin().mul(uv().x.mul(23).sin()).mul(0.05);
  const outward = uv().sub(0.5).length().add(runs);
  // On a closed side there is only the mist, in a patch.
  const patch = mix(outward.smoothstep(0.25, 0.5).oneMinus(), outward.smoothstep(0.05, 0.6), clear);
  const streaks = broad.add(thin).mul(uv().y.mul(0.09).add(0.02)).add(0.003);
  const sheen = streaks.mul(clear).add(patch.mul(mist).mul(0.6));
  const underRail = uv().y.smoothstep(0.86, 1).mul(clear).mul(0.22);
  const material = createOverlayMaterial(vec3(0.9, 0.97, 1).mul(sheen), sheen.add(underRail));
  return new Mesh(panes(1), material);
}

/** The heating wires, and the glass that they are seen through. */
export class Elements {
  readonly root = new Group();
  private readonly heat = uniform(0);
  private readonly tubes = uniform(0);
  private readonly wires = wires(this.heat, this.tubes);
  private readonly mist = uniform(0);
  private readonly clear = uniform(1);
  private readonly glass = glass(this.clear, this.mist);
  private readonly shimmer = new Shimmer(2 * WINDOW_REACH, 0.8);
  /** All that shows of the heat in a toaster with closed sides. */
  private readonly slotGlow = new Halo([255, 112, 28], 2.5, 0.9);

  constructor() {
    this.wires.renderOrder = LAYER.wires;
    this.glass.renderOrder = LAYER.glass;
    this.slotGlow.mesh.position.set(0, LIP_Y - 0.03, -ELEMENT_Z);
    keepAlways(this.slotGlow.mesh);
    this.shimmer.mesh.position.set(0, LIP_Y, -2 * ELEMENT_Z);
    this.root.add(this.shimmer.mesh, this.wires, this.glass, this.slotGlow.mesh);
  }

  dress(bands: number, glassSides: boolean, hasTubes: boolean, places: number): void {
    this.tubes.value = Number(hasTubes);
    this.wires.geometry.dispose();
    this.wires.geometry = wireStrips(bands, places);
    this.glass.geometry.dispose();
    this.glass.geometry = panes(places);
    for (const { mesh } of [this.slotGlow, this.shimmer]) {
      mesh.position.x = -extraLength(places) / 2;
      mesh.scale.x = places;
    }
    this.clear.value = Number(glassSides);
    this.glass.position.z = glassSides ? 0 : ONTO_CLOSED_SIDE;
  }

  /** `heat` is 1 at full power. `warmth`, -1..1, is what is still to be seen of the last cook's. */
  update(heat: number, warmth: number): void {
    const glow = Math.max(heat, EMBER * warmth);
    this.heat.value = glow;
    this.mist.value = Math.max(-warmth, 0);
    this.shimmer.show(Math.max(warmth, 0) ** 0.5);
    this.slotGlow.shine(this.clear.value ? 0 : 1.4 * glow);
  }
}
