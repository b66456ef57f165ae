import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import type { KitchenSetup } from '../../sim/state.ts';
import { ringPoints, type Shot } from '../camera/framing.ts';
import { SETTLING_SECONDS } from '../detail/rest.ts';
import { smooth, Spring } from '../easing.ts';
import { BRASS, CHINA, COBALT, glazed } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe } from '../modelling/shapes.ts';
import type { Frame } from '../stage-types.ts';
import { type Course, needsPlatter, PLATTER_SCALE, PLATTER_SEATS } from './courses.ts';

export const PLATE_CENTRE = new Vector3(2.2, 0, 1.75);
export const PLATE_RADIUS = 1;
/** The height of the plate's well above its foot. */
export const PLATE_WELL_Y = 0.07;

/** A platter is set so that toast lands on it where it would on the plate. */
const PLATTER_CENTRE = PLATE_CENTRE.clone().sub(PLATTER_SEATS.toast);
const PEDESTAL_HEIGHT = 1.15;
const RISE_RATE_PER_SECOND = 6;
const TURN_RADIANS_PER_SECOND = 0.3;
/** A long frame turns the plate by no more than this, so a lone picture shows the dish upright. */
const LONGEST_TURN_SECONDS = 0.5;
const RIM_DOTS = 28;
/** The verdict's picture may crop the plate outside these shares of it, as the food is the subject. */
const SHOWN_SHARE = { toast: 0.86, other: 0.93 } as const;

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
  /** Whether it is the larger one that several courses share. */
  isPlatter = false;
  private shownRadius = PLATE_RADIUS;
  private readonly pedestal: Mesh;
  private readonly rise = new Spring(RISE_RATE_PER_SECOND);

  constructor(material: Material) {
    this.dish = new Mesh(plateGeometry(), material);
    this.pedestal = new Mesh(pedestalGeometry(), material);
    this.root.position.copy(PLATE_CENTRE);
    this.root.add(this.pedestal, this.turntable.add(this.dish));
  }

  dress(setup: KitchenSetup): void {
    this.isPlatter = needsPlatter(setup);
    const breadth = this.isPlatter ? PLATTER_SCALE : 1;
    const course = setup.toaster && !this.isPlatter ? 'toast' : 'other';
    this.shownRadius = PLATE_RADIUS * breadth * SHOWN_SHARE[course];
    this.dish.scale.set(breadth, 1, breadth);
    this.root.position.copy(this.isPlatter ? PLATTER_CENTRE : PLATE_CENTRE);
    this.rise.reset();
    this.turntable.position.y = 0;
    this.turntable.rotation.y = 0;
  }

  /** Where in the room a course lies on it, as of the last update. */
  seat(course: Course): Vector3 {
    const seat = this.isPlatter ? PLATTER_SEATS[course].clone() : new Vector3();
    return this.turntable.localToWorld(seat.setY(PLATE_WELL_Y));
  }

  /** What a shot must hold to show the whole of it on the worktop. */
  get rim(): readonly Vector3[] {
    return this.isPlatter ? PLATTER_RIM : PLATE_RIM;
  }

  get verdictShot(): Shot {
    const centre = this.root.position;
    const rim = ringPoints(centre.clone().setY(PEDESTAL_HEIGHT + 0.2), this.shownRadius);
    return { subject: [...rim, centre], surroundings: [], yaw: 0.12, pitch: 0.76, spotlit: true };
  }

  update({ shot, seconds, reducedMotion }: Frame): void {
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
  }
}

/** What a shot must hold to show the whole plate on the worktop. */
export const PLATE_RIM = ringPoints(PLATE_CENTRE.clone().setY(0.15), PLATE_RADIUS + 0.06);

const PLATTER_RIM = ringPoints(PLATTER_CENTRE.clone().setY(0.15), PLATTER_SCALE * PLATE_RADIUS);
