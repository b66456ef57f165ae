import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { BODY_HOTSPOT } from '../../controls.ts';
import { DIAL, type ToasterState } from '../../state.ts';
import type { ToasterGear } from '../../tuning.ts';
import { Spring } from '../../../../render/easing.ts';
import { STEEL } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { roundedBox } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { innerHeat } from '../../../../render/shading/prop-material.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { bodyGeometry } from './body.ts';
import { Controls } from './controls.ts';
import { BODY, CARRIAGE_TRAVEL, LIP_Y, LOWERED_SLICE_Y, WINDOW_REACH } from './dimensions.ts';
import { Elements } from './elements.ts';
import { modelOf } from './models.ts';

const CARRIAGE_RATE_PER_SECOND = 24;

function carriage(material: Material): Mesh {
  const finish = { ...STEEL, shelter: 0.3, ember: 0.1 };
  const bar = part(roundedBox([2 * WINDOW_REACH, 0.024, 0.05], 0.01), finish, [0, -0.03, 0]);
  const teeth = [-0.36, -0.12, 0.12, 0.36].map((x) =>
    part(roundedBox([0.04, 0.024, 0.22], 0.01), finish, [x, -0.012, 0]),
  );
  return new Mesh(assemble([bar, ...teeth]), material);
}

/** The toaster itself. */
export class Appliance {
  readonly root = new Group();
  readonly body: Mesh;
  /** The height of the centre of a slice that rides the carriage. */
  seatY = LOWERED_SLICE_Y + CARRIAGE_TRAVEL;
  private readonly carriage: Mesh;
  private readonly controls: Controls;
  private readonly elements = new Elements();
  private readonly lowering = new Spring(CARRIAGE_RATE_PER_SECOND);
  private dressedFor = '';

  constructor(material: Material) {
    this.body = new Mesh(undefined, material);
    this.carriage = carriage(material);
    this.controls = new Controls(material);
    this.root.add(this.body, this.carriage, this.controls.root, this.elements.root);
  }

  dress(gear: ToasterGear): void {
    const { glassSides, pattern } = gear;
    const model = modelOf(gear);
    const key = `${model.name} ${pattern.bands}`;
    if (key === this.dressedFor) return;
    this.dressedFor = key;
    reshape(this.body, bodyGeometry(model, glassSides));
    this.elements.dress(pattern.bands, glassSides, model.hasTubes);
  }

  /** The carriage meets the base of a slice of `sliceHeight`. */
  update(toaster: ToasterState, sliceHeight: number, frame: Frame): void {
    const lowered = this.lowering.follow(toaster.leverDown ? 1 : 0, frame.seconds);
    this.seatY = LOWERED_SLICE_Y + CARRIAGE_TRAVEL * (1 - lowered);
    this.carriage.position.y = this.seatY - sliceHeight / 2;
    this.controls.update(toaster.dial, lowered, frame);

    // The root lets a low setting glow a visible red.
    const heat = Math.sqrt(toaster.output / DIAL.max);
    this.elements.update(heat);
    innerHeat.set(this.body, heat);
    innerHeat.set(this.carriage, heat);
    highlight(this.body, frame.hovered === BODY_HOTSPOT, frame.seconds);
  }

  targets(): PickTarget[] {
    const centre = new Vector3((BODY.left + BODY.right) / 2, LIP_Y / 2, 0);
    const size = [BODY.right - BODY.left + 0.1, LIP_Y + 0.2, 2 * BODY.front] as const;
    const anchor = new Vector3(0.45, 0.32, BODY.front);
    const whole = { ...pickTarget(BODY_HOTSPOT, centre, size), anchor, backdrop: true };
    return [...this.controls.targets(), whole];
  }
}
