import { normalLocal, uniform, varying } from 'three/tsl';
import { type BufferGeometry, Group, Mesh } from 'three/webgpu';

import { Halo } from '../effects/halo.ts';
import { assemble, type Triple } from '../modelling/parts.ts';
import { tube } from '../modelling/shapes.ts';
import { solid } from '../modelling/surfaces.ts';
import { develop, linearColour } from '../shading/colour.ts';
import { toEye, toWorld } from '../shading/daylight.ts';
import { incandescence } from './incandescence.ts';
import type { Reading, SourceView } from './source-view.ts';

const BAR_RADIUS = 0.03;
const COIL_TURNS = 3.5;
const COIL_POINTS = 56;
/** A sheathed coil never gets past orange, while a bare bar runs on to yellow. */
const HOTTEST = { bars: 1.15, coil: 0.85 } as const;

/** A length of metal in the xy plane that glows with its heat, and lights what is behind it. */
class GlowingMetal implements SourceView {
  readonly root = new Group();
  private readonly glow = uniform(0);
  private readonly hottest: number;
  private readonly halo: Halo;

  constructor(shape: BufferGeometry, halo: Halo, hottest: number) {
    const facing = varying(toWorld(normalLocal).dot(toEye).max(0));
    const cold = linearColour([132, 126, 122]).mul(facing.pow4().add(0.12));
    const hot = incandescence(this.glow.mul(facing.pow2().mul(0.5).add(0.5)));
    const material = solid(develop(cold.mul(this.glow.smoothstep(0, 0.4).oneMinus()).add(hot)));
    this.hottest = hottest;
    this.halo = halo;
    halo.mesh.position.z = -BAR_RADIUS;
    this.root.add(new Mesh(shape, material), halo.mesh);
  }

  update({ heat }: Reading): void {
    // The power lets a low setting glow a visible red.
    this.glow.value = this.hottest * heat ** 0.7;
    this.halo.shine(heat);
  }
}

/** Three level bars about the origin. */
export function createBars(width: number, height: number): SourceView {
  const bars = [-0.5, 0, 0.5].map((level) => {
    const ends = [-0.5, 0.5].map((side): Triple => [side * width, level * height, 0]);
    return tube(ends, BAR_RADIUS, 1);
  });
  const halo = new Halo([255, 96, 22], width * 1.6, height * 3.4);
  return new GlowingMetal(assemble(bars), halo, HOTTEST.bars);
}

/** A flat spiral about the origin. */
export function createCoil(radius: number): SourceView {
  const path = Array.from({ length: COIL_POINTS + 1 }, (_, index): Triple => {
    const share = index / COIL_POINTS;
    const angle = 2 * Math.PI * COIL_TURNS * share - Math.PI / 2;
    const reach = radius * (0.12 + 0.88 * share);
    return [reach * Math.sin(angle), reach * Math.cos(angle), 0];
  });
  const halo = new Halo([230, 56, 14], radius * 4, radius * 4);
  return new GlowingMetal(tube(path, radius * 0.08, 2 * COIL_POINTS), halo, HOTTEST.coil);
}
