import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { slotHotspot } from '../../../../recipe/controls.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { movedTarget, type PickTarget } from '../../../../render/picking.ts';
import { innerHeat } from '../../../../render/shading/prop-material.ts';
import type { SlotView } from '../../../../render/station-view.ts';
import { foodOf } from '../../../../sim/items/item.ts';
import { isInCup } from '../../../../sim/items/liquid.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { OTHER_BURNER } from '../../controls.ts';
import { slotOf } from '../../rules/burners.ts';
import { hasWater, type HobSetup, panOf } from '../../rules/state.ts';
import { Contents } from './contents/contents.ts';
import { surfaceHeight } from './contents/liquid.ts';
import { BURNER, sparePlace, TO_SECOND } from './layout.ts';
import { sparesOf } from './shots.ts';
import { Appliance } from './stove/appliance.ts';
import { lampGeometry } from './stove/body.ts';
import { Lid } from './vessels/lid.ts';
import { FLOOR_Y, heightAt } from './vessels/vessel-shapes.ts';
import { type HobFrame, Vessels, type VesselView } from './vessels/vessels.ts';

/** Wisps start behind the food, so that they do not veil it. */
const WISPS_BEHIND = 0.4;
/** The share of floating food that is under the surface. */
const DRAUGHT = 0.36;
const BOB = { share: 0.05, radiansPerSecond: 9 } as const;
/** The share of its length from the middle at which food rests on a sloping wall. */
const BEARING_REACH = 0.3;

function panView({ bowl, shape }: VesselView, origin: Vector3, frame: HobFrame): SlotView {
  const { state: hob, own, clock } = frame;
  const { medium, held, width } = panOf(hob, own);
  const surface = held > 0 ? surfaceHeight(medium, shape, hob) : FLOOR_Y;
  const bob = BOB.share * hob.bubbling * Math.sin(BOB.radiansPerSecond * clock);
  const from = new Vector3(0, surface, -WISPS_BEHIND).add(bowl.position).add(origin);
  return {
    position: new Vector3(0, FLOOR_Y, 0).add(bowl.position).add(origin),
    turn: bowl.quaternion,
    width,
    rim: shape.height,
    lift(spot, size) {
      const resting = heightAt(shape, Math.hypot(spot.x, spot.z) + BEARING_REACH * size.x);
      return Math.max(resting, surface + (bob - DRAUGHT) * size.y) - FLOOR_Y;
    },
    // Batter that has yet to be poured is in the ladle.
    surroundings: (item) => ({
      immersed: held > 0 || isInCup(item, foodOf(item, frame)),
      seething: hob.bubbling,
    }),
    judged: true,
    wisps: { from, cues: hob.cues, breadth: 1.7, height: 1.25, paleness: 2 },
  };
}

/** One burner, with its dial, its vessel and what is in that. Its parts are drawn as if it were the first. */
export class BurnerView {
  readonly root = new Group();
  /** The middle of the underside of a vessel that stands on it, in the station's axes. */
  readonly seat = new Vector3();
  private readonly appliance: Appliance;
  private readonly vessels: Vessels;
  private readonly contents: Contents;
  private readonly lid: Lid;
  private readonly lamp: Mesh;
  /** From where the spares would stand if it were alone to where they do. */
  private readonly toRow = new Vector3();
  private isInUse = true;

  constructor(
    material: Material,
    private readonly isSecond: boolean,
  ) {
    this.appliance = new Appliance(material);
    this.vessels = new Vessels(material);
    this.contents = new Contents(material);
    this.lid = new Lid(material);
    this.lamp = new Mesh(undefined, material);
    this.lamp.position.copy(BURNER);
    innerHeat.set(this.lamp, 1);
    if (isSecond) this.root.position.copy(TO_SECOND);
  }

  /** Returns its body. */
  dress(setup: HobSetup, kitchen: KitchenSetup): Mesh {
    const burners = this.isSecond ? 0 : 1 + Number(setup.hasSecondBurner);
    const { body, seat } = this.appliance.dress(setup.source, kitchen.place.indoors, burners);
    this.seat
      .copy(BURNER)
      .setY(BURNER.y + seat)
      .add(this.root.position);
    this.toRow.copy(burners > 1 ? TO_SECOND : new Vector3());
    this.contents.dress(setup, kitchen, this.vessels.dress(setup, seat));
    this.lid.dress(sparePlace(sparesOf(setup) - 1).add(this.toRow));
    this.root.clear().add(this.appliance.root, this.vessels.root, this.contents.root);
    if (hasWater(setup)) this.root.add(this.lid.root);
    if (setup.hasSecondBurner) {
      reshape(this.lamp, lampGeometry(kitchen.place.indoors));
      this.root.add(this.lamp);
    }
    return body;
  }

  /** Poses its vessels. `frame.state` is its own. */
  slot(frame: HobFrame, isInUse: boolean): SlotView {
    this.isInUse = isInUse;
    this.vessels.update(this.asHovered(frame), isInUse ? this.toRow : null);
    return panView(this.vessel(frame), this.root.position, frame);
  }

  vessel(frame: HobFrame): VesselView {
    return this.vessels.onTheHob(frame);
  }

  update(frame: HobFrame): void {
    const [vessel, own] = [this.vessel(frame), this.asHovered(frame)];
    this.appliance.update(vessel.shape, own);
    this.contents.update(vessel, own);
    this.lid.update(vessel, own);
    this.lamp.visible = this.isInUse;
    this.lid.root.visible = this.isInUse || frame.state.lidOn;
  }

  /** While it is not in use, any part of it is only the way to it, though its pan can still be carried to. */
  targets(): PickTarget[] {
    const hasLid = this.lid.root.parent !== null && this.lid.root.visible;
    return [
      this.appliance.target(),
      ...this.vessels.targets(),
      ...(hasLid ? [this.lid.target()] : []),
    ]
      .map((target) => movedTarget(target, this.root.position))
      .map((target) =>
        this.isInUse || target.backdrop ? target : { ...target, hotspot: OTHER_BURNER },
      );
  }

  private asHovered(frame: HobFrame): HobFrame {
    if (this.isInUse) return frame;
    const pan = slotHotspot(slotOf(frame.state));
    return { ...frame, hovered: [OTHER_BURNER, pan].includes(frame.hovered ?? '') ? pan : null };
  }
}
