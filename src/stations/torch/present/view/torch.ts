import { Euler, Group, type Material, Mesh, Quaternion, Vector3 } from 'three/webgpu';

import { bring, onPosed } from '../../../../render/cutlery/handling.ts';
import { RULES } from '../../rules.ts';
import type { TorchState } from '../../state.ts';
import { distanceBetween, GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { clamp, progress } from '../../../../engine/math/scalar.ts';
import { Spring } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import { Jet, JET_LENGTH } from './jet.ts';
import { TORCH_FOOT, torchGeometry, triggerGeometry } from './torch-geometry.ts';

const RATES_PER_SECOND = { pickUp: 13, aim: 40, trigger: 40 } as const;
/** It comes in low from the right, so that its body hides none of the food. */
const AIMED = new Quaternion().setFromEuler(new Euler(-0.75, 0.12, 0.98, 'YZX'));
const STANDING = new Quaternion().setFromEuler(new Euler(0, 0.25, 0));
const NOZZLE_OFF_FOOD = new Vector3(JET_LENGTH, 0, 0).applyQuaternion(AIMED);
const NOZZLE_OVER_FOOT = TORCH_FOOT.clone().applyQuaternion(STANDING).negate();
/** A pointer this far from the middle of the grid has left the dish. */
const AIMING_REACH = 0.62;
/** Left still for this long it is put down, so that the whole crust can be seen. */
const PUT_DOWN_SECONDS = 0.9;
const TRIGGER_TRAVEL = 0.04;
const PICK_UP_ARC = 0.25;
const SCORCHING_SMOKE = 0.5;

/** The cook's torch. It stands by the plate until it is aimed. */
export class Torch {
  readonly root = new Group();
  /** Where it stands. */
  readonly home = new Vector3();
  private readonly body: Mesh;
  private readonly trigger: Mesh;
  private readonly jet = new Jet();
  private readonly shadow = new ContactShadow();
  private readonly pickUp = new Spring(RATES_PER_SECOND.pickUp);
  private readonly press = new Spring(RATES_PER_SECOND.trigger);
  private readonly aim = {
    x: new Spring(RATES_PER_SECOND.aim),
    y: new Spring(RATES_PER_SECOND.aim),
  };
  private isHeld = false;
  private lastWanted = GRID_MIDDLE;
  private idleSeconds = 0;

  constructor(material: Material) {
    this.trigger = new Mesh(triggerGeometry(), material);
    this.body = new Mesh(torchGeometry(), material).add(this.trigger, this.jet.cone);
    this.root.add(this.body, this.jet.splash, this.shadow.mesh);
    this.shadow.fit(0.44, 0.44);
  }

  reset(): void {
    for (const spring of [this.pickUp, this.press, this.aim.x, this.aim.y]) spring.reset();
  }

  /** `flame` and `smoke` are 0..1. `onFood` says where a point of the food's grid is. */
  update(
    flame: number,
    smoke: number,
    onFood: (at: Point) => Vector3,
    frame: StationFrame<TorchState>,
  ): void {
    const torch = frame.state;
    const pointer = (frame.kitchen.focus === RULES.id && frame.aim) || null;
    const isPointed = pointer !== null && distanceBetween(pointer, GRID_MIDDLE) < AIMING_REACH;
    // With keys there is no pointer, and a torch that has been moved stays in hand.
    const isSteered = pointer === null && distanceBetween(torch.at, GRID_MIDDLE) > 0;
    const wanted = isPointed ? pointer : torch.at;
    const isBusy = torch.firing || distanceBetween(wanted, this.lastWanted) > 0;
    this.idleSeconds = isBusy ? 0 : this.idleSeconds + frame.seconds;
    this.lastWanted = wanted;
    const isInUse = (isPointed || isSteered) && this.idleSeconds < PUT_DOWN_SECONDS;
    this.isHeld = frame.shot === 'station' && (torch.firing || isInUse);
    const landing = onFood({
      x: this.aim.x.follow(clamp(wanted.x, 0, 1), frame.seconds),
      y: this.aim.y.follow(clamp(wanted.y, 0, 1), frame.seconds),
    });

    const held = this.pickUp.follow(Number(this.isHeld), frame.seconds);
    const rest = { position: this.home.clone().add(NOZZLE_OVER_FOOT), turn: STANDING };
    const aimed = { position: landing.clone().add(NOZZLE_OFF_FOOD), turn: AIMED };
    bring(this.body, rest, aimed, held, PICK_UP_ARC);
    this.trigger.position.x =
      -TRIGGER_TRAVEL * this.press.follow(Number(torch.firing), frame.seconds);
    this.jet.update(flame, progress(smoke, 0, SCORCHING_SMOKE), landing, frame.clock);

    const foot = onPosed(this.body, TORCH_FOOT.clone());
    this.shadow.place(foot.x, 0.01, foot.z, 0.55 * (1 - held));
    highlight(this.body, frame.hovered === 'torch' && !this.isHeld, frame.seconds);
  }

  /** In hand, it gives way to whatever lies behind it. */
  target(): PickTarget {
    const grip = onPosed(this.body, TORCH_FOOT.clone().setY(TORCH_FOOT.y / 2.5));
    return { ...pickTarget('torch', grip, [0.7, 1.3, 0.6]), backdrop: this.isHeld };
  }
}
