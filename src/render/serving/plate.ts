import { type BufferGeometry, Group, Mesh, Vector3 } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { ringPoints, type Shot } from '../camera/framing.ts';
import type { Crockery } from '../crockery/crockery.ts';
import { SIDE_PLATE } from '../crockery/side-plate.ts';
import { SETTLING_SECONDS } from '../detail/rest.ts';
import { smooth, Spring } from '../easing.ts';
import { BRASS, glazed } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, lathe } from '../modelling/shapes.ts';
import type { Materials } from '../shading/materials.ts';
import type { Frame } from '../stage-types.ts';
import type { SlotView, Span } from '../station-view.ts';

export const PLATE_CENTRE = new Vector3(2.2, 0, 1.75);

/** How much wider than the plate it is, for one course, for two and so on. */
const BREADTHS = [1, 1.32, 1.56, 1.8];
/** A platter grows away from the toaster and the bell, which stand to the left and behind. */
const PLATTER_CORNER = new Vector3(1.22, 0, 0.6);
const SHALLOW_RIM_Y = 0.2;
const PEDESTAL_HEIGHT = 1.15;
const RISE_RATE_PER_SECOND = 6;
const TURN_RADIANS_PER_SECOND = 0.3;
/** A long frame turns the plate by no more than this, so a lone picture shows the dish upright. */
const LONGEST_TURN_SECONDS = 0.5;
/** The verdict's picture may crop the plate outside this share of it, as the food is the subject. */
const SHOWN_SHARE = 0.88;
/** The top of the food is taken to be within this share of that. */
const HEAPED_SHARE = 0.6;

function breadthFor(courses: number): number {
  return BREADTHS[Math.min(courses, BREADTHS.length) - 1] ?? 1;
}

function pedestalGeometry(): BufferGeometry {
  const stand: Corner[] = [
    [0.5, 0.05],
    [0.48, 0.11, 0.03],
    [0.17, 0.2, 0.2],
    [0.11, 0.5, 0.08],
    [0.21, 0.58, 0.07],
    [0.11, 0.68, 0.08],
    [0.2, 0.94, 0.16],
    [0.6, PEDESTAL_HEIGHT],
  ];
  const foot: Corner[] = [
    [0.54, 0],
    [0.54, 0.06, 0.025],
    [0.46, 0.06],
  ];
  const inShade = { ...glazed([240, 232, 214]), shelter: 0.35 };
  return assemble([part(lathe(stand, 40), inShade), part(lathe(foot, 40), BRASS)]);
}

/** The plate that every station serves on, and the pedestal that lifts it for the verdict. */
export class Plate {
  readonly root = new Group();
  /** Rises and turns with the plate. Its origin is the middle of the plate's foot. */
  readonly turntable = new Group();
  readonly dish: Mesh;
  /** The kitchen's clock stops for the verdict. This goes on, so that steam still rises. */
  secondsOnShow = 0;
  /** On the worktop, where it has room for every portion of the day. */
  private breadth = 1;
  private servedBreadth = 1;
  private crockery = SIDE_PLATE;
  private readonly shapes = new Map<Crockery, BufferGeometry>();
  private readonly pedestal: Mesh;
  private readonly rise = new Spring(RISE_RATE_PER_SECOND);

  constructor(private readonly materials: Pick<Materials, 'prop' | 'timber'>) {
    this.dish = new Mesh(undefined, materials.prop);
    this.pedestal = new Mesh(pedestalGeometry(), materials.prop);
    this.root.position.copy(PLATE_CENTRE);
    this.root.add(this.pedestal, this.turntable.add(this.dish));
  }

  dress(portions: number, crockery = SIDE_PLATE): void {
    this.crockery = crockery;
    this.dish.geometry = this.shapes.get(crockery) ?? crockery.shape();
    this.dish.material = this.materials[crockery.isWooden ? 'timber' : 'prop'];
    this.shapes.set(crockery, this.dish.geometry);
    this.breadth = this.servedBreadth = breadthFor(portions);
    const platter = this.dish.scale
      .copy(this.scaleAt(this.breadth))
      .clone()
      .setY(0)
      .add(PLATTER_CORNER);
    this.root.position.copy(this.isPlatter ? platter : PLATE_CENTRE);
    // A deep one stands further forward, or it would hide the bell.
    this.root.position.z += Math.max(crockery.rimY - SHALLOW_RIM_Y, 0);
    this.rise.reset();
    this.turntable.position.y = 0;
    this.turntable.rotation.y = 0;
  }

  get isPlatter(): boolean {
    return this.breadth > 1;
  }

  get span(): Span {
    const { x } = this.root.position;
    const radius = this.scaleAt(this.breadth).x;
    return [x - radius, x + radius];
  }

  /** The radii that food is laid out within. For the verdict they are what the plate is about to have. */
  get well(): Point {
    const { x, z } = this.scaleAt(this.servedBreadth).multiplyScalar(this.crockery.well);
    return { x, y: z };
  }

  get slot(): SlotView {
    const { position, quaternion } = this.turntable;
    const { floorY, rimY } = this.crockery;
    const { x, z } = this.dish.scale;
    const floor = this.root.position.clone().setY(position.y + floorY);
    return { position: floor, turn: quaternion, width: 2 * x, depth: 2 * z, rim: rimY - floorY };
  }

  /** What a shot must hold to show the whole of it on the worktop. */
  get rim(): Vector3[] {
    const scale = this.scaleAt(this.breadth + 0.06);
    const ring = ringPoints(new Vector3(0, this.crockery.rimY, 0), 1);
    return ring.map((point) => point.multiply(scale).add(this.root.position));
  }

  /** `foodHeight` is how far the food stands above its floor. */
  verdictShot(foodHeight: number): Shot {
    const centre = this.root.position;
    const radius = SHOWN_SHARE * this.scaleAt(this.servedBreadth).x;
    const rim = ringPoints(
      centre.clone().setY(PEDESTAL_HEIGHT + this.crockery.rimY + 0.05),
      radius,
    );
    const topY = PEDESTAL_HEIGHT + this.crockery.floorY + foodHeight;
    const top = ringPoints(centre.clone().setY(topY), HEAPED_SHARE * radius);
    return {
      subject: [...rim, ...top, centre],
      surroundings: [],
      yaw: 0.12,
      pitch: 0.76,
      spotlit: true,
    };
  }

  /** As it rises, it narrows to the `courses` that are served, since a stack is only one. */
  update({ shot, seconds, reducedMotion }: Frame, courses: number): void {
    const isOnShow = shot === 'verdict';
    this.secondsOnShow = isOnShow ? this.secondsOnShow + seconds : 0;
    const risen = this.rise.follow(isOnShow ? 1 : 0, reducedMotion ? Infinity : seconds);
    // It slows to a stop, so that a card left open costs no drawing.
    const pace =
      1 - smooth(this.secondsOnShow, SETTLING_SECONDS.verdict / 2, SETTLING_SECONDS.verdict);
    const turn = Math.min(seconds, LONGEST_TURN_SECONDS) * TURN_RADIANS_PER_SECOND * pace;
    this.turntable.rotation.y = isOnShow && !reducedMotion ? this.turntable.rotation.y + turn : 0;
    this.turntable.position.y = risen * PEDESTAL_HEIGHT;
    this.pedestal.position.y = (risen - 1) * PEDESTAL_HEIGHT;
    this.pedestal.visible = risen > 0.01;
    this.servedBreadth = isOnShow ? breadthFor(courses) : this.breadth;
    this.dish.scale.copy(this.scaleAt(lerp(this.breadth, this.servedBreadth, risen)));
  }

  private scaleAt(breadth: number): Vector3 {
    const [x, z] = this.crockery.stretch ?? [1, 1];
    return new Vector3(x * breadth, 1, z * breadth);
  }
}
