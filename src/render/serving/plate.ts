import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { lerp } from '../../engine/math/scalar.ts';
import { ringPoints, type Shot } from '../camera/framing.ts';
import { SETTLING_SECONDS } from '../detail/rest.ts';
import { smooth, Spring } from '../easing.ts';
import { BRASS, CHINA, COBALT, glazed } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe } from '../modelling/shapes.ts';
import type { Frame } from '../stage-types.ts';
import type { SlotView, Span } from '../station-view.ts';

export const PLATE_CENTRE = new Vector3(2.2, 0, 1.75);
const PLATE_RADIUS = 1;
/** The height of the plate's well above its foot. */
const PLATE_WELL_Y = 0.07;

/** How much wider than the plate it is, for one course, for two and so on. */
const BREADTHS = [1, 1.4, 1.6, 1.8];
/** A platter grows away from the toaster and the bell, which stand to the left and behind. */
const PLATTER_CORNER = new Vector3(1.22, 0, 0.6);
/** The share of its radius within which food may lie. */
const WELL_SHARE = 0.8;
const PEDESTAL_HEIGHT = 1.15;
const RISE_RATE_PER_SECOND = 6;
const TURN_RADIANS_PER_SECOND = 0.3;
/** A long frame turns the plate by no more than this, so a lone picture shows the dish upright. */
const LONGEST_TURN_SECONDS = 0.5;
const RIM_DOTS = 28;
/** The verdict's picture may crop the plate outside this share of it, as the food is the subject. */
const SHOWN_SHARE = 0.88;

function breadthFor(courses: number): number {
  return BREADTHS[Math.min(courses, BREADTHS.length) - 1] ?? 1;
}

function plateGeometry(): BufferGeometry {
  const profile: Corner[] = [
    [0.55, 0],
    [0.57, 0.03],
    [0.78, 0.04, 0.08],
    [PLATE_RADIUS + 0.01, 0.15, 0.02],
    [PLATE_RADIUS - 0.01, 0.18, 0.02],
    [0.81, 0.135, 0.03],
    [0.76, PLATE_WELL_Y, 0.05],
    [0, PLATE_WELL_Y],
  ];
  const rimHeight = (radius: number): number => 0.137 + (radius - 0.81) * 0.25;
  const line = (outer: number, inner: number): BufferGeometry => {
    const ring = [outer, inner].map((radius): Corner => [radius, rimHeight(radius) + 0.002]);
    return part(lathe(ring, 56), COBALT);
  };
  const dots = Array.from({ length: RIM_DOTS }, (_, index) => {
    const dot = ellipsoid([0.016, 0.005, 0.034], 8).rotateZ(0.245);
    dot.translate(0.89, rimHeight(0.89), 0);
    return part(dot, COBALT, [0, 0, 0], [0, (2 * Math.PI * index) / RIM_DOTS, 0]);
  });
  return assemble([part(lathe(profile, 56), CHINA), line(0.968, 0.94), line(0.848, 0.84), ...dots]);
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
  private readonly pedestal: Mesh;
  private readonly rise = new Spring(RISE_RATE_PER_SECOND);

  constructor(material: Material) {
    this.dish = new Mesh(plateGeometry(), material);
    this.pedestal = new Mesh(pedestalGeometry(), material);
    this.root.position.copy(PLATE_CENTRE);
    this.root.add(this.pedestal, this.turntable.add(this.dish));
  }

  dress(portions: number): void {
    const breadth = (this.breadth = this.servedBreadth = breadthFor(portions));
    const platter = new Vector3(breadth, 0, breadth).add(PLATTER_CORNER);
    this.dish.scale.set(breadth, 1, breadth);
    this.root.position.copy(this.isPlatter ? platter : PLATE_CENTRE);
    this.rise.reset();
    this.turntable.position.y = 0;
    this.turntable.rotation.y = 0;
  }

  get isPlatter(): boolean {
    return this.breadth > 1;
  }

  get span(): Span {
    const { x } = this.root.position;
    return [x - PLATE_RADIUS * this.breadth, x + PLATE_RADIUS * this.breadth];
  }

  /** What food is laid out within. For the verdict it is what the plate is about to be. */
  get wellRadius(): number {
    return WELL_SHARE * PLATE_RADIUS * this.servedBreadth;
  }

  get slot(): SlotView {
    const { position, quaternion } = this.turntable;
    const well = this.root.position.clone().setY(position.y + PLATE_WELL_Y);
    return { position: well, turn: quaternion, width: 2 * PLATE_RADIUS * this.dish.scale.x };
  }

  /** What a shot must hold to show the whole of it on the worktop. */
  get rim(): Vector3[] {
    return ringPoints(this.root.position.clone().setY(0.15), PLATE_RADIUS * this.breadth + 0.06);
  }

  get verdictShot(): Shot {
    const centre = this.root.position;
    const radius = SHOWN_SHARE * PLATE_RADIUS * this.servedBreadth;
    const rim = ringPoints(centre.clone().setY(PEDESTAL_HEIGHT + 0.2), radius);
    return { subject: [...rim, centre], surroundings: [], yaw: 0.12, pitch: 0.76, spotlit: true };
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
    const breadth = lerp(this.breadth, this.servedBreadth, risen);
    this.dish.scale.set(breadth, 1, breadth);
  }
}
