import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { progress } from '../../../../engine/math/scalar.ts';
import { slotHotspot } from '../../../../recipe/controls.ts';
import { arch, since, Spring } from '../../../../render/easing.ts';
import { BAKELITE, CHROME, glazed, matte } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { hoop, lathe, sleeve, tray, tube } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { SlotView, StationFrame } from '../../../../render/station-view.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import { BIN, type PantryState } from '../../state.ts';
import { BIN_FOOT, BIN_SIZE } from './layout.ts';

const { radius: RADIUS, height: HEIGHT } = BIN_SIZE;
const ENAMEL = glazed([188, 62, 44]);
/** In radians. It is ajar while anything at all is carried. */
const LID = { ajar: 0.3, open: 1.35, ratePerSecond: 20 } as const;
/** It gives a little as something lands in it. */
const GULP = { ticks: 14, squash: 0.09 } as const;

function body(): Mesh['geometry'] {
  const wall = lathe([
    [0.84 * RADIUS, 0.06],
    [RADIUS, HEIGHT, 0.02],
    [RADIUS - 0.04, HEIGHT],
  ]);
  const lining = lathe([
    [RADIUS - 0.04, HEIGHT],
    [0.8 * RADIUS, 0.1],
    [0, 0.1],
  ]);
  return assemble([
    part(wall, ENAMEL),
    part(lining, matte([44, 36, 34])),
    part(sleeve(0.87 * RADIUS, 0, 0.1), BAKELITE),
    ...[0.3, 0.74].map((up) =>
      part(hoop(RADIUS * (0.83 + 0.17 * up), 0.016, 28), CHROME, [0, up * HEIGHT, 0]),
    ),
    part(
      tray([0.3, 0.04, 0.26], 0.07, 0.015),
      CHROME,
      [0, 0.08, 0.87 * RADIUS + 0.08],
      [-0.2, 0, 0],
    ),
  ]);
}

/** About its hinge. */
function lid(): Mesh['geometry'] {
  const dome = lathe([
    [0, 0.01],
    [RADIUS, 0.01],
    [RADIUS + 0.025, -0.03],
    [RADIUS + 0.025, 0.05, 0.03],
    [0.6 * RADIUS, 0.16, 0.2],
    [0, 0.17],
  ]);
  const handle = tube(
    [
      [-0.16, 0.15, 0],
      [-0.12, 0.27, 0],
      [0.12, 0.27, 0],
      [0.16, 0.15, 0],
    ],
    0.022,
    10,
  );
  return assemble([part(dome, glazed([242, 232, 208])), part(handle, CHROME)]).translate(
    0,
    0,
    RADIUS,
  );
}

/** A pedal bin, which opens for whatever is coming. */
export class Bin {
  readonly root = new Group();
  readonly body: Mesh;
  readonly slot: SlotView = {
    position: BIN_FOOT.clone().setY(HEIGHT),
    width: 1.3 * RADIUS,
    lift: () => -0.7 * HEIGHT,
    rim: 0.3,
  };
  readonly target: PickTarget = pickTarget(slotHotspot(BIN), BIN_FOOT.clone().setY(0.6 * HEIGHT), [
    2.6 * RADIUS,
    1.5 * HEIGHT,
    2.6 * RADIUS,
  ]);
  private readonly lid: Mesh;
  private readonly opening = new Spring(LID.ratePerSecond);

  constructor(material: Material) {
    this.body = new Mesh(body(), material);
    this.lid = new Mesh(lid(), material);
    this.lid.position.copy(new Vector3(0, HEIGHT, -RADIUS));
    this.root.position.copy(BIN_FOOT);
    this.root.add(this.body, this.lid);
  }

  update(frame: StationFrame<PantryState>): void {
    const { drag, state, shownTick, reducedMotion, seconds } = frame;
    const isWanted = drag?.over === BIN || itemsIn(BIN, frame).length > 0;
    const angle = isWanted ? LID.open : Number(Boolean(drag)) * LID.ajar;
    this.lid.rotation.x = -this.opening.follow(angle, reducedMotion ? Infinity : seconds);
    const gulped = reducedMotion
      ? 1
      : progress(since(state.show.binnedTick, shownTick), 0, GULP.ticks);
    const squash = GULP.squash * arch(gulped);
    this.root.scale.set(1 + squash / 2, 1 - squash, 1 + squash / 2);
  }
}
