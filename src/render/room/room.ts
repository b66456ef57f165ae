import { positionWorld, texture, vec2 } from 'three/tsl';
import {
  Box3,
  type BufferGeometry,
  type DataTexture,
  type Frustum,
  Group,
  Mesh,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu';

import type { KitchenSetup } from '../../sim/state.ts';
import { Lightmap } from '../baking/lightmap.ts';
import type { Shot } from '../camera/framing.ts';
import type { CameraRig } from '../camera/rig.ts';
import { smooth } from '../easing.ts';
import { matte } from '../modelling/finishes.ts';
import { part, placed } from '../modelling/parts.ts';
import { roundedBox } from '../modelling/shapes.ts';
import type { PickTarget } from '../picking.ts';
import type { Furniture, PlaceView } from '../place-view.ts';
import { KITCHEN_LIGHT, setDaylight } from '../shading/daylight.ts';
import { kitchenSurroundings, paintEnvironment } from '../shading/environment.ts';
import { litSurface } from '../shading/lit-surface.ts';
import type { Materials } from '../shading/materials.ts';
import type { Frame } from '../stage-types.ts';
import { napkin } from './cloth.ts';
import { ROOM_REACH, WALL_Z, WORKTOP_FRONT_Z, WORKTOP_THICKNESS } from './dimensions.ts';
import {
  blueTeapot,
  breakfastThings,
  cupboards,
  FRUIT_X,
  fruitBowl,
  leftCorner,
  TEAPOT_X,
  wallShelf,
} from './furnishing.ts';
import { Haze } from './haze.ts';
import { sunbeam } from './sunbeam.ts';
import { bakeTiles, TILE_REPEAT_WIDTHS } from './tiles.ts';

/** The stretch of room that has baked light. Beyond it the light is even. */
const LIT_LEFT = -8;
const LIT_WIDTH = 18;
/** The baked light reaches at least this far to the right of a sunlit place. */
const LIT_MARGIN = 8;
const LIT_WALL_HEIGHT = 8;
const WORKTOP_DEPTH = WORKTOP_FRONT_Z - WALL_Z;
/** How far right the things in the left corner reach, and those of breakfast. */
const CORNER_RIGHT = -2.33;
const BREAKFAST_RIGHT = -1.3;
/** The baked light reaches at least this far to the left of the stations. */
const LIT_LEFT_MARGIN = 1.5;
const BEAM_WIDTH = 7;
const WORKTOP_REPEAT = [9, 4.4] as const;

function lightmapAlong(up: Vector3, normal: Vector3, height: number): Lightmap {
  const origin = new Vector3(LIT_LEFT, 0, WALL_Z);
  const across = new Vector3(1, 0, 0);
  return new Lightmap({ origin, across, up, normal, width: LIT_WIDTH, height });
}

/** Wall and worktop shade each other along the corner where they meet. */
function skyAt({ y, z }: Vector3): number {
  return 1 - 0.3 * smooth(y + z - WALL_Z, 0.7, -0.3);
}

/** Those that are a window's beam apart, since beams that cross make a lattice of their glazing bars. */
function spaced(sunlitXs: readonly number[]): number[] {
  const kept: number[] = [];
  for (const x of sunlitXs)
    if (kept.every((other) => Math.abs(other - x) > BEAM_WIDTH)) kept.push(x);
  return kept;
}

/** The kitchen that every indoor station stands in. */
export class Room implements PlaceView {
  readonly root = new Group();
  private readonly props: Mesh[];
  private readonly breakfast: Mesh[];
  private readonly corner: Mesh[];
  /** Long, flat things, with their bounds. The spheres that three.js culls by would keep most of them. */
  private readonly flats: (readonly [Mesh, Box3])[];
  private readonly fruit: Mesh;
  private readonly teapot: Mesh;
  private readonly worktopLight: Lightmap;
  private readonly wallLight: Lightmap;
  private readonly environment: DataTexture;
  private readonly haze = new Haze();
  private litFor: string | null = null;

  constructor(materials: Materials) {
    const [upward, forward] = [new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
    this.environment = materials.environment;
    this.worktopLight = lightmapAlong(forward, upward, WORKTOP_DEPTH);
    this.wallLight = lightmapAlong(upward, forward, LIT_WALL_HEIGHT);
    const toProp = (geometry: BufferGeometry): Mesh => new Mesh(geometry, materials.prop);
    this.breakfast = breakfastThings().map(toProp);
    this.corner = leftCorner().map(toProp);
    this.fruit = toProp(fruitBowl());
    this.teapot = toProp(blueTeapot());
    const shelf = toProp(wallShelf());
    const units = cupboards(materials.prop);
    this.flats = [shelf, ...units].map((mesh) => [mesh, new Box3().setFromObject(mesh)]);
    this.props = [this.teapot, shelf, this.fruit, ...this.corner, ...this.breakfast];

    const worktop = new PlaneGeometry(2 * ROOM_REACH, WORKTOP_DEPTH);
    placed(worktop, [0, 0, WALL_Z + WORKTOP_DEPTH / 2], [-Math.PI / 2, 0, 0]);
    const onWorktop = positionWorld.xz.div(vec2(...WORKTOP_REPEAT));
    const wall = placed(new PlaneGeometry(2 * ROOM_REACH, ROOM_REACH), [0, ROOM_REACH / 2, WALL_Z]);
    const onWall = positionWorld.xy.div(TILE_REPEAT_WIDTHS);
    const nosing = roundedBox([2 * ROOM_REACH, WORKTOP_THICKNESS, 0.16], 0.08, 0.07);
    part(nosing, matte([226, 222, 218]), [0, -WORKTOP_THICKNESS / 2 - 0.001, WORKTOP_FRONT_Z]);

    this.root.add(
      ...this.props,
      ...units,
      new Mesh(nosing, materials.timber),
      litSurface(worktop, texture(materials.wood, onWorktop).rgb, this.worktopLight),
      litSurface(wall, texture(bakeTiles(), onWall).rgb, this.wallLight),
      napkin(this.worktopLight),
      this.haze.mesh,
    );
  }

  dress(furniture: Furniture, _own: unknown, { isOpen }: KitchenSetup): void {
    for (const [mesh] of this.flats) mesh.visible = true;
    const isFree = (x: number): boolean =>
      furniture.takenBehind.every(([from, to]) => x < from || x > to);
    this.teapot.visible = isFree(TEAPOT_X);
    this.fruit.visible = !isOpen && isFree(FRUIT_X);
    const [left] = furniture.extent.back;
    for (const prop of this.breakfast)
      prop.visible = !furniture.worksFood && left > BREAKFAST_RIGHT;
    for (const prop of this.corner) prop.position.x = Math.min(0, left - CORNER_RIGHT);
    this.haze.reset();
    setDaylight(KITCHEN_LIGHT);
    paintEnvironment(this.environment, kitchenSurroundings);
    this.light(furniture);
  }

  update(frame: Frame, shot: Shot, rig: CameraRig): void {
    this.haze.update(frame);
    rig.follow(shot, frame);
  }

  showTo(frustum: Frustum): void {
    for (const [mesh, bounds] of this.flats) mesh.visible = frustum.intersectsBox(bounds);
  }

  targets(): PickTarget[] {
    return [];
  }

  /** Bakes the shadows of the room's props and of the stations' fixtures. */
  private light({ key, casters: fixtures, sunlitXs, extent, isLong }: Furniture): void {
    if (key === this.litFor) return;
    this.litFor = key;
    const props = this.props.filter(({ visible }) => visible);
    const casters = [...props, ...fixtures];
    const shift = Math.min(
      0,
      Math.min(extent.back[0], extent.front[0]) - LIT_LEFT_MARGIN - LIT_LEFT,
    );
    const width = Math.max(LIT_WIDTH, Math.max(...sunlitXs) + LIT_MARGIN - LIT_LEFT);
    const windows = isLong ? spaced(sunlitXs) : sunlitXs;
    const sunAt = (point: Vector3): number => sunbeam(point, windows);
    const exposure = { daylight: KITCHEN_LIGHT, sunAt, skyAt };
    this.worktopLight.bake(casters, exposure, width - shift, shift);
    this.wallLight.bake(casters, exposure, width - shift, shift);
  }
}
