import { type BufferGeometry, Group, type Material, Mesh } from 'three/webgpu';

import { lerp } from '../../../../../engine/math/scalar.ts';
import { Halo } from '../../../../../render/effects/halo.ts';
import { BRASS, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../../../render/modelling/parts.ts';
import { puck, tube } from '../../../../../render/modelling/shapes.ts';
import { Flames } from '../../../../../render/sources/flames.ts';
import { starvation } from '../../../../../render/sources/gas-supply.ts';
import type { Reading } from '../../../../../render/sources/source-view.ts';
import { FLOOR, GRATE_CENTRE } from '../layout.ts';

/** The pipes run from front to back under the left half. */
const PIPES = [
  { x: -1.42, reach: 0.85 },
  { x: -0.93, reach: 1.3 },
  { x: -0.44, reach: 1.5 },
] as const;
const PIPE_Y = FLOOR.y + 0.13;
const PIPE_RADIUS = 0.07;
const JET_PITCH = 0.2;
/** The pilot burns on the feed pipe, where the cook can see it before the burner is lit. */
const PILOT_JETS = Array.from({ length: 7 }, (_, jet): Triple => {
  return [-0.2 + 0.1 * jet, PIPE_Y + 0.05, 0.62 + 0.01 * jet];
});

function jetsAlong({ x, reach }: (typeof PIPES)[number]): Triple[] {
  const count = Math.round((2 * reach) / JET_PITCH);
  return Array.from({ length: count }, (_, jet): Triple => {
    const side = jet % 2 ? 0.045 : -0.045;
    return [x + side, PIPE_Y + PIPE_RADIUS, lerp(-reach, reach, (jet + 0.5) / count)];
  });
}

/** The gas grill's burner. */
export class GasBurner {
  readonly root = new Group();
  private readonly flames: Flames;
  private readonly pilot = new Flames(PILOT_JETS);
  private readonly halo = new Halo([36, 84, 255], 3, 4);

  constructor(prop: Material) {
    const iron = { ...satin([96, 94, 98]), shelter: 0.3 };
    const pipe = (from: Triple, to: Triple): BufferGeometry =>
      part(tube([from, to], PIPE_RADIUS, 1), iron);
    const jets = PIPES.flatMap(jetsAlong);
    const metal = assemble([
      ...PIPES.map(({ x, reach }) => pipe([x, PIPE_Y, -reach], [x, PIPE_Y, reach])),
      pipe([PIPES[0].x, PIPE_Y, 0.5], [1.6, PIPE_Y - 0.05, 0.8]),
      ...jets.map(([x, y, z]) => part(puck(0.026, 0.04, 0.01, 6), BRASS, [x, y - 0.04, z])),
    ]);
    this.flames = new Flames(jets);
    this.halo.mesh.rotation.x = -Math.PI / 2;
    this.halo.mesh.position.set(PIPES[1].x, FLOOR.y + 0.02, 0);
    this.root.add(new Mesh(metal, prop), this.flames.root, this.pilot.root, this.halo.mesh);
    this.root.position.copy(GRATE_CENTRE);
  }

  /** `pressure` is -1..1. */
  update(reading: Reading, pressure: number): void {
    this.pilot.update({ ...reading, heat: (0.55 + 0.45 * pressure) * (1 - starvation.value) });
    this.flames.update(reading);
    this.halo.shine(0.6 * Math.sqrt(reading.heat) * (1 - starvation.value));
  }
}
