import { Group, type Material, Mesh } from 'three/webgpu';

import { slotHotspot } from '../../../../../recipe/controls.ts';
import { underLid } from '../../../../../sim/sources/environment.ts';
import { GRATE, type GrillSetup, type GrillState } from '../../../state.ts';
import { FULL_OUTPUT } from '../../../../../sim/sources/source.ts';
import { Dial } from '../../../../../render/controls/dial.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { readSource } from '../../../../../render/sources/source-view.ts';
import type { StationFrame } from '../../../../../render/station-view.ts';
import type { BedField } from '../fire/bed-field.ts';
import { GasBurner } from './burner.ts';
import { ChimneyView, pouredShare } from '../fire/chimney.ts';
import { CoalBed } from '../fire/coal-bed.ts';
import { bowlGeometry, type Fuel } from './kettle.ts';
import { DIAL_CENTRE, GRATE_CENTRE, GRATE_WIDTH } from '../layout.ts';
import { Lid } from './lid.ts';

const BED_TARGET: PickTarget = {
  ...pickTarget(slotHotspot(GRATE), GRATE_CENTRE, [GRATE_WIDTH, 0.02, GRATE_WIDTH]),
  backdrop: true,
};
const DIAL_TARGET = pickTarget('grillDial', DIAL_CENTRE, [0.95, 0.4, 0.95]);
const DIAL_SIZE = 1.4;
/** How far the dial leans back from upright, in radians. */
const DIAL_SLOPE = 1.35;

/** A bowl with its lid, and whatever heats it. */
export abstract class Grill {
  readonly root = new Group();
  readonly bowl: Mesh;
  readonly lid: Lid;

  constructor(prop: Material, fuel: Fuel, indoors: boolean) {
    this.bowl = new Mesh(bowlGeometry(fuel, indoors), prop);
    this.bowl.position.copy(GRATE_CENTRE);
    this.lid = new Lid(prop, fuel, indoors);
    this.root.add(this.bowl, this.lid.mesh);
  }

  /** Returns the share of a load of coals that lies in the bowl. */
  abstract update(frame: StationFrame<GrillState, GrillSetup>): number;

  targets(): PickTarget[] {
    return [this.lid.target(), BED_TARGET];
  }
}

export class CharcoalGrill extends Grill {
  private readonly coals: CoalBed;
  private readonly chimney: ChimneyView;
  private isPoured = false;

  constructor(prop: Material, field: BedField, indoors: boolean) {
    super(prop, 'charcoal', indoors);
    this.coals = new CoalBed(field);
    this.chimney = new ChimneyView(prop);
    this.root.add(this.coals.mesh, this.chimney.root);
  }

  update(frame: StationFrame<GrillState>): number {
    const { chimney } = frame.state;
    if (!chimney) return 0;
    const poured = pouredShare(chimney, frame.tick);
    this.isPoured = chimney.pourTick !== null;
    this.chimney.update(chimney, frame);
    this.coals.update(this.lid.closed < 1 ? poured : 0);
    return poured;
  }

  override targets(): PickTarget[] {
    return [...super.targets(), ...(this.isPoured ? [] : [this.chimney.target()])];
  }
}

export class GasGrill extends Grill {
  private readonly burner: GasBurner;
  private readonly dial: Dial;

  constructor(prop: Material, indoors: boolean) {
    super(prop, 'gas', indoors);
    this.burner = new GasBurner(prop);
    this.dial = new Dial(prop, [0, FULL_OUTPUT], DIAL_SIZE);
    this.dial.face.position.copy(DIAL_CENTRE).y += 0.06;
    this.dial.face.rotation.x = -DIAL_SLOPE;
    this.root.add(this.burner.root, this.dial.face);
  }

  update(frame: StationFrame<GrillState, GrillSetup>): number {
    const { output, dial, lidOn } = frame.state;
    this.burner.update(
      readSource(output, false, underLid(frame.kitchen, lidOn).env, frame.clock),
      frame.own.fuel.drawn['pressure'] ?? 0,
    );
    this.dial.update(dial, frame.hovered === 'grillDial', frame.seconds);
    return 0;
  }

  override targets(): PickTarget[] {
    return [...super.targets(), DIAL_TARGET];
  }
}
