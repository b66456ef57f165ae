import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { HEATSOURCE_SKUS } from '../../../../sim/sources/fuels.ts';
import { FULL_OUTPUT } from '../../../../sim/sources/source.ts';
import type { OvenSetup, OvenState } from '../../state.ts';
import { Dial } from '../../../../render/controls/dial.ts';
import { Halo } from '../../../../render/effects/halo.ts';
import { CHROME, glazed } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { ellipsoid } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { createBars } from '../../../../render/sources/glowing-metal.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { innerHeat } from '../../../../render/shading/prop-material.ts';
import { readSource } from '../../../../render/sources/source-view.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import { bodyGeometry } from './body.ts';
import {
  BODY,
  CAVITY,
  CHEEK_PROUD,
  DIAL_ALONG,
  HINGE,
  inRoom,
  onSlope,
  OVEN_X,
  PANEL_X,
  SLOPE,
} from './dimensions.ts';
import { Door } from './door.ts';
import { Heater } from './heater.ts';

/** Whiter than white, so that it seems lit whichever way it faces. */
const BULB = glazed([420, 380, 280]);
const DIAL_SIZE = 1.36;
const DIAL_CENTRE = onSlope(PANEL_X, DIAL_ALONG, CHEEK_PROUD);
/** Under the door, where a prompt that points at the oven hides none of the food. */
const APRON = new Vector3(0, BODY.bottom, HINGE.z + 0.16);

/** A lamp on the cavity's left wall. It is always lit, as the food is judged by sight. */
function lamp(material: Material): Mesh {
  const geometry = assemble([
    part(ellipsoid([0.04, 0.15, 0.15], 14), CHROME),
    part(ellipsoid([0.12, 0.11, 0.11], 14), BULB),
  ]);
  const halo = new Halo([255, 206, 128], 0.8, 0.8);
  halo.shine(0.8);
  halo.mesh.position.set(0.16, 0.08, 0.08);
  halo.mesh.rotation.x = -SLOPE;
  const mesh = new Mesh(geometry, material).add(halo.mesh);
  mesh.position.set(-CAVITY.reach + 0.02, 1.12, -0.75);
  return mesh;
}

/** It is let down from the roof, to where the door's glass shows it. */
const ROOF_ELEMENT = { middle: new Vector3(0, 1.55, -0.42), depth: 0.26 };

/** The oven itself. */
export class Appliance {
  readonly root = new Group();
  readonly body: Mesh;
  private readonly door: Door;
  private readonly dial: Dial;
  private readonly heater: Heater;
  private readonly roofElement = createBars(2 * CAVITY.reach - 0.1, ROOF_ELEMENT.depth);
  private isDeck: boolean | null = null;

  constructor(material: Material) {
    this.body = new Mesh(undefined, material);
    this.door = new Door(material);
    this.heater = new Heater(material);
    this.dial = new Dial(material, [0, FULL_OUTPUT], DIAL_SIZE);
    this.dial.face.position.copy(DIAL_CENTRE);
    this.dial.face.rotation.x = -SLOPE;
    this.root.position.x = OVEN_X;
    this.root.add(this.body, this.door.mesh, this.dial.face, this.heater.root, lamp(material));
    this.roofElement.root.position.copy(ROOF_ELEMENT.middle);
    this.roofElement.root.rotation.x = -SLOPE;
    this.root.add(this.roofElement.root);
  }

  dress({ source }: OvenSetup): void {
    const isDeck = source?.name === HEATSOURCE_SKUS.oven_deck.name;
    if (isDeck !== this.isDeck) {
      this.isDeck = isDeck;
      this.body.geometry.dispose();
      this.body.geometry = bodyGeometry(isDeck);
    }
    this.heater.dress(source);
    this.door.reset();
  }

  /** `isTrayInDoorway` holds the door open, so that it never shuts through the tray. */
  update(isTrayInDoorway: boolean, frame: StationFrame<OvenState>): void {
    const oven = frame.state;
    const refusing = oven.source?.refusing ?? false;
    const reading = readSource(oven.output, refusing, frame.kitchen.env, frame.clock);
    this.heater.update(oven.topHeat ? { ...reading, heat: 0 } : reading);
    this.roofElement.update(reading);
    this.roofElement.root.visible = oven.topHeat === true;
    this.door.update(oven.doorOpen || isTrayInDoorway, frame);
    this.dial.update(oven.dial, frame.hovered === 'ovenDial', frame.seconds);
    innerHeat.set(this.body, oven.dial > 0 ? 1 : 0);
    highlight(this.body, frame.hovered === 'oven', frame.seconds);
  }

  targets(): PickTarget[] {
    const centre = inRoom(new Vector3((BODY.left + BODY.right) / 2, BODY.top / 2, -0.15));
    const whole = pickTarget('oven', centre, [BODY.right - BODY.left, BODY.top, 3]);
    return [
      pickTarget('ovenDial', inRoom(DIAL_CENTRE), [1.1, 0.9, 1.1]),
      this.door.target(),
      { ...whole, anchor: inRoom(APRON), backdrop: true },
    ];
  }
}
