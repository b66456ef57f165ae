import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { bring, pose } from '../../../../render/cutlery/handling.ts';
import { HANDLING_TICKS } from '../../../../sim/items/handling.ts';
import { foodOf, type Item } from '../../../../sim/items/item.ts';
import { hasArrived } from '../../../../sim/items/slot.ts';
import { slotOf } from '../../rules/burners.ts';
import { inHand } from '../../rules/food-commands.ts';
import { HOB_TICKS, type HobSetup } from '../../rules/state.ts';
import { progress } from '../../../../engine/math/scalar.ts';
import { arch, smooth, Spring } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { glazed } from '../../../../render/modelling/finishes.ts';
import { part } from '../../../../render/modelling/parts.ts';
import { ellipsoid } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { HobFrame } from './vessels/vessels.ts';
import { butterColour } from './contents/butter.ts';
import { Droplets } from '../../../../render/effects/droplets.ts';
import { SPOON_REST, TOOL_REST } from './layout.ts';
import { toolGeometry, type Utensil } from '../../../../render/cutlery/utensils.ts';

/** A tool comes to hand at once, as the deed has already begun, and is put down at leisure. */
const REACH_TICKS = 5;
const RETURN_TICKS = 22;
const REST_BEARING = 0.12;
const TOOL_AT_REST = pose(TOOL_REST, REST_BEARING);
const SPOON_AT_REST = pose(SPOON_REST, Math.PI / 2 - 0.12);
/** How far from the food's middle a tool's head is, in its widths, and how its handle points. */
const HOLDS = {
  turning: { reach: 0.2, bearing: -0.5, rise: 0.5 },
  stirring: { reach: 0.42, bearing: 0.3, rise: 0.8 },
} as const;
/** A spatula stirs with its edge, which is this far from the middle of its head, and is lifted between strokes. */
const STIRRING = {
  edge: new Vector3(0.19, 0.3, -0.13),
  bearing: 0.6,
  rise: 0.9,
  raised: 0.25,
  ratePerSecond: 16,
};
const MELTED_BUTTER = glazed([244, 196, 84]);
const POUR = { start: 0.04, reach: 0.16, height: 0, fall: 0.42, size: 0.042, flightsPerSecond: 4 };

/** The food that the tools go to, as it is drawn. */
interface Held {
  readonly foot: Vector3;
  readonly width: number;
  readonly height: number;
}

/** How far a tool is from its rest toward a deed that began `ticks` ago, 0..1. */
function presence(ticks: number, duration: number): number {
  return smooth(ticks, 0, REACH_TICKS) * smooth(ticks, duration + RETURN_TICKS, duration);
}

function ticksSince(tick: number | null, frame: HobFrame): number {
  return tick === null || frame.shot === 'verdict' ? Infinity : frame.tick - tick;
}

/** The tool that carries and turns the food, and the spoon that bastes it. */
export class Tools {
  readonly root = new Group();
  private readonly tool: Mesh;
  private readonly spoon: Mesh;
  private readonly spoonful: Mesh;
  private readonly pour = new Droplets(POUR);
  private readonly shadow = new ContactShadow();
  private readonly taking = new Spring(STIRRING.ratePerSecond);
  private readonly raising = new Spring(STIRRING.ratePerSecond);
  private readonly stirringAt = new Vector3();
  private readonly shapes = new Map<Utensil, BufferGeometry>();

  constructor(material: Material) {
    this.spoonful = new Mesh(
      part(ellipsoid([0.24, 0.025, 0.16]), MELTED_BUTTER, [0, 0.06, 0]),
      material,
    );
    this.shadow.fit(2.1, 0.12);
    this.shadow.mesh.rotation.y = REST_BEARING;
    this.tool = new Mesh(undefined, material);
    this.spoon = new Mesh(toolGeometry('basting_spoon'), material).add(this.spoonful);
  }

  dress({ tasks, hasButter }: HobSetup): void {
    this.takeUp(tasks[0]?.portion.food.tool ?? 'spatula');
    this.root.clear().add(this.tool, this.shadow.mesh);
    if (hasButter) this.root.add(this.spoon, this.pour.mesh);
  }

  /** `stirring` is where the spatula is wanted in the pan, if it is. */
  update(frame: HobFrame, stirring: Vector3 | null): void {
    const [item] = inHand(frame.state, frame.own, frame);
    const drawn = item && frame.drawn(item);
    const size = drawn?.size ?? new Vector3();
    const foot = (drawn?.position ?? TOOL_REST).clone().add(new Vector3(0, -size.y / 2, 0));
    const food = { foot, width: drawn?.width ?? 1, height: size.y };
    if (item) this.takeUp(foodOf(item, frame).tool);
    this.poseTool(item, food, frame);
    this.stir(stirring, frame);
    this.poseSpoon(food, frame);
    highlight(this.spoon, frame.hovered === 'spoon', frame.seconds);
  }

  targets(): PickTarget[] {
    const middle = SPOON_REST.clone().setZ(SPOON_REST.z - 0.35);
    return this.spoon.parent ? [pickTarget('spoon', middle, [0.7, 0.2, 1.3])] : [];
  }

  private takeUp(tool: Utensil): void {
    this.tool.geometry = this.shapes.get(tool) ?? toolGeometry(tool);
    this.shapes.set(tool, this.tool.geometry);
  }

  private poseTool(item: Item | undefined, { foot, width }: Held, frame: HobFrame): void {
    const slot = slotOf(frame.state);
    const isInside = item?.slot === slot;
    const from = item && (isInside || item.show.from?.slot === slot) ? item.show.from : null;
    const carrying =
      item && from ? presence(ticksSince(from.tick, frame), item.arrivalTick - from.tick) : 0;
    const sinceFlip = ticksSince(isInside ? item.flipTick : null, frame);
    const flick = arch(progress(sinceFlip, 0, HANDLING_TICKS.flip));
    // A wooden spoon is in use all the while, and stays in the vessel.
    const stirs = item !== undefined && foodOf(item, frame).tool === 'wooden_spoon';
    const stirring = Number(
      stirs && isInside && hasArrived(item, frame) && frame.shot === 'station',
    );
    const held = Math.max(carrying, stirring, presence(sinceFlip, HANDLING_TICKS.flip));
    const { reach, bearing, rise } = stirs ? HOLDS.stirring : HOLDS.turning;
    const head = new Vector3(reach * width + 0.15 * flick, 0.02 + 0.4 * flick, 0.05).add(foot);
    bring(this.tool, TOOL_AT_REST, pose(head, bearing, rise, -0.9 * flick), held);
    this.shadow.place(TOOL_REST.x + 0.7, 0, TOOL_REST.z - 0.06, 0.3 * smooth(held, 0.2, 0));
  }

  private stir(at: Vector3 | null, { state, seconds }: HobFrame): void {
    const taken = this.taking.follow(Number(at !== null), seconds);
    const raised = this.raising.follow(Number(!state.hand?.down), seconds);
    if (at) this.stirringAt.copy(at).add(STIRRING.edge);
    if (taken < 0.01) return;
    const head = this.stirringAt.clone().setY(this.stirringAt.y + STIRRING.raised * raised);
    const now = { position: this.tool.position.clone(), turn: this.tool.quaternion.clone() };
    bring(this.tool, now, pose(head, STIRRING.bearing, STIRRING.rise), taken);
    this.shadow.mesh.visible = false;
  }

  private poseSpoon(food: Held, frame: HobFrame): void {
    const hob = frame.state;
    const ticks = ticksSince(hob.basteTick, frame);
    const held = presence(ticks, HOB_TICKS.baste);
    const share = progress(ticks, 0, HOB_TICKS.baste);
    const raised = smooth(share, 0.2, 0.5);
    const tipped = smooth(share, 0.42, 0.65);
    const dip = new Vector3(0.2, 0.04, 0.45 * food.width);
    const over = new Vector3(0.2 - 0.35 * tipped, food.height + 0.5, -0.1);
    const head = dip.lerp(over, raised).add(food.foot);
    bring(this.spoon, SPOON_AT_REST, pose(head, 0.15, 0.42, 0.95 * tipped), held);
    this.spoonful.visible = hob.butter !== null && share > 0.15 && share < 0.7;

    const isPouring = hob.butter !== null && tipped > 0.3 && share < 1;
    this.pour.colour.value = butterColour(hob.butter?.dose ?? 0);
    this.pour.update(isPouring ? 1 : 0, head.add(new Vector3(0, -0.1, 0.12)));
  }
}
