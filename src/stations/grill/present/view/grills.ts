import { Group, type Material, Mesh } from 'three/webgpu';

import type { GrillState } from '../../rules/state.ts';
import { FULL_OUTPUT } from '../../../../sim/sources/source.ts';
import { Dial } from '../../../../render/controls/dial.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { readSource } from '../../../../render/sources/source-view.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { BedField } from './bed-field.ts';
import { GasBurner } from './burner.ts';
import { ChimneyView, pouredShare } from './chimney.ts';
import { CoalBed } from './coal-bed.ts';
import { bowlGeometry, type Fuel } from './kettle.ts';
import { DIAL_CENTRE, GRATE_CENTRE, GRATE_WIDTH } from './layout.ts';
import { Lid } from './lid.ts';

const BED_TARGET: PickTarget = {
  ...pickTarget('bed', GRATE_CENTRE, [GRATE_WIDTH, 0.02, GRATE_WIDTH]),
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

  constructor(prop: Material, fuel: Fuel) {
    this.bowl = new Mesh(bowlGeometry(fuel), prop);
    this.bowl.position.copy(GRATE_CENTRE);
    this.lid = new Lid(prop, fuel);
    this.root.add(this.bowl, this.lid.mesh);
  }

  /** Returns the share of a load of coals that lies in the bowl. */
  abstract update(grill: GrillState, seconds: number, frame: Frame): number;

  targets(): PickTarget[] {
    return [this.lid.target(), BED_TARGET];
  }
}

export class CharcoalGrill extends Grill {
  private readonly coals: CoalBed;
  private readonly chimney: ChimneyView;
  private isPoured = false;

  constructor(prop: Material, field: BedField) {
    super(prop, 'charcoal');
    this.coals = new CoalBed(field);
    this.chimney = new ChimneyView(prop);
    this.root.add(this.coals.mesh, this.chimney.root);
  }

  update(grill: GrillState, _seconds: number, frame: Frame): number {
    const chimney = grill.chimney!;
    const poured = pouredShare(chimney, frame.tick);
    this.isPoured = chimney.pourTick !== null;
    this.lid.update(grill, frame);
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

  constructor(prop: Material) {
    super(prop, 'gas');
    this.burner = new GasBurner(prop);
    this.dial = new Dial(prop, [0, FULL_OUTPUT], DIAL_SIZE);
    this.dial.face.position.copy(DIAL_CENTRE).y += 0.06;
    this.dial.face.rotation.x = -DIAL_SLOPE;
    this.root.add(this.burner.root, this.dial.face);
  }

  update(grill: GrillState, seconds: number, frame: Frame): number {
    const { env, outdoors } = frame.kitchen;
    const output = outdoors?.alight === false ? 0 : grill.output;
    this.lid.update(grill, frame);
    this.burner.update(readSource(output, false, env, seconds));
    this.dial.update(grill.dial, frame.hovered === 'grillDial', frame.seconds);
    return 0;
  }

  override targets(): PickTarget[] {
    return [...super.targets(), DIAL_TARGET];
  }
}
