import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { BODY_HOTSPOT } from '../../controls.ts';
import { DIAL, type ToasterState } from '../../state.ts';
import type { ToasterGear } from '../../tuning.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { Dial } from '../../../../render/controls/dial.ts';
import { smooth, Spring } from '../../../../render/easing.ts';
import { CHROME, IVORY, STEEL } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { roundedBox, tray } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { innerHeat } from '../../../../render/shading/prop-material.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { bodyGeometry } from './body.ts';
import {
  BODY,
  CARRIAGE_TRAVEL,
  DIAL_Y,
  extraLength,
  LEVER_Y,
  LIP_Y,
  LOWERED_SLICE_Y,
  PANEL_X,
  placeXs,
  WINDOW_REACH,
} from './dimensions.ts';
import { Elements } from './elements.ts';
import { modelOf } from './models.ts';

const CARRIAGE_RATE_PER_SECOND = 24;
/** Its own heat takes over from the last cook's, and clears its glass, by this much of full glow. */
const SHOWS_UNDER_HEAT = 0.6;

function carriageGeometry(places: number): BufferGeometry {
  const extra = extraLength(places);
  const finish = { ...STEEL, shelter: 0.3, ember: 0.1 };
  const bar = part(roundedBox([2 * WINDOW_REACH + extra, 0.024, 0.05], 0.01), finish, [
    -extra / 2,
    -0.03,
    0,
  ]);
  const teeth = placeXs(places).flatMap((middle) =>
    [-0.36, -0.12, 0.12, 0.36].map((x) =>
      part(roundedBox([0.04, 0.024, 0.22], 0.01), finish, [middle + x, -0.012, 0]),
    ),
  );
  return assemble([bar, ...teeth]);
}

function leverGeometry(): BufferGeometry {
  return assemble([
    part(roundedBox([0.045, 0.06, 0.2], 0.012), CHROME, [0, 0, 0.06]),
    part(tray([0.42, 0.12, 0.2], 0.09, 0.05), IVORY, [0, 0, 0.18]),
    part(roundedBox([0.215, 0.135, 0.06], 0.06, 0.015).rotateY(Math.PI / 2), CHROME, [0, 0, 0.18]),
  ]);
}

/** The toaster itself. */
export class Appliance {
  readonly root = new Group();
  readonly body: Mesh;
  /** The height of the centre of a slice that rides the carriage. */
  seatY = LOWERED_SLICE_Y + CARRIAGE_TRAVEL;
  left: number = BODY.left;
  private readonly carriage: Mesh;
  private readonly dial: Dial;
  private readonly lever: Mesh;
  private readonly elements = new Elements();
  private readonly lowering = new Spring(CARRIAGE_RATE_PER_SECOND);
  private dressedFor = '';

  constructor(material: Material) {
    this.body = new Mesh(undefined, material);
    this.carriage = new Mesh(undefined, material);
    this.dial = new Dial(material, [DIAL.min, DIAL.max]);
    this.dial.face.position.set(PANEL_X, DIAL_Y, BODY.front);
    this.lever = new Mesh(leverGeometry(), material);
    this.root.add(this.body, this.carriage, this.dial.face, this.lever, this.elements.root);
  }

  dress(gear: ToasterGear, indoors: boolean, places: number): void {
    const { glassSides, pattern } = gear;
    const model = modelOf(gear);
    const key = `${model.name} ${pattern.bands} ${indoors} ${places}`;
    if (key === this.dressedFor) return;
    this.dressedFor = key;
    reshape(this.body, bodyGeometry(model, glassSides, indoors, places));
    reshape(this.carriage, carriageGeometry(places));
    this.left = BODY.left - extraLength(places);
    this.elements.dress(pattern.bands, glassSides, model.hasTubes, places);
  }

  /** The carriage meets the base of a slice of `sliceHeight`. */
  update(
    toaster: ToasterState,
    sliceHeight: number,
    warmth: number,
    { hovered, seconds }: Frame,
  ): void {
    const lowered = this.lowering.follow(toaster.leverDown ? 1 : 0, seconds);
    this.seatY = LOWERED_SLICE_Y + CARRIAGE_TRAVEL * (1 - lowered);
    this.carriage.position.y = this.seatY - sliceHeight / 2;
    this.dial.update(toaster.dial, hovered === 'dial', seconds);
    this.lever.position.set(PANEL_X, lerp(LEVER_Y.up, LEVER_Y.down, lowered), BODY.front);
    this.lever.scale.setScalar(1 + 0.1 * highlight(this.lever, hovered === 'lever', seconds));

    // The root lets a low setting glow a visible red.
    const heat = Math.sqrt(toaster.output / DIAL.max);
    this.elements.update(heat, warmth * smooth(heat, SHOWS_UNDER_HEAT, 0));
    innerHeat.set(this.body, heat);
    innerHeat.set(this.carriage, heat);
    highlight(this.body, hovered === BODY_HOTSPOT, seconds);
  }

  targets(): PickTarget[] {
    const centre = new Vector3((this.left + BODY.right) / 2, LIP_Y / 2, 0);
    const size = [BODY.right - this.left + 0.1, LIP_Y + 0.2, 2 * BODY.front] as const;
    const anchor = new Vector3(0.45, 0.32, BODY.front);
    const onPanel = (y: number, out: number): Vector3 => new Vector3(PANEL_X, y, BODY.front + out);
    const track = pickTarget('lever', onPanel(LEVER_Y.up - 0.08, 0.1), [0.8, 0.7, 0.4]);
    return [
      pickTarget('dial', onPanel(DIAL_Y, 0.1), [0.8, 0.72, 0.24]),
      { ...track, anchor: onPanel(this.lever.position.y, 0.2) },
      { ...pickTarget(BODY_HOTSPOT, centre, size), anchor, backdrop: true },
    ];
  }
}
