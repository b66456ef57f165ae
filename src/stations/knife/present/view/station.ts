import { Box3, Group, type Ray, Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { NEAR_BELL_CENTRE } from '../../../../render/serving/bell.ts';
import type {
  DrawnItem,
  Fixtures,
  Shared,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { jarHotspot } from '../../controls.ts';
import { sliceOf } from '../../rules/slices.ts';
import type { KnifeSetup, KnifeState } from '../../state.ts';
import { Drawer } from '../drawer/drawer.ts';
import { JarView } from './jar.ts';
import { type Bench, JAR_CENTRES, JAR_RADIUS, TOOL_REST_MIDDLE } from './layout.ts';
import { RunOffs } from './run-off.ts';
import { Scrapings } from './scrapings.ts';
import { emptyHandedShot, workingShot } from './shots.ts';
import { Hand } from './tool-pose.ts';
import { Tool } from './tool.ts';

const RESTING_TOOL = pickTarget('knife', TOOL_REST_MIDDLE, [0.9, 0.3, 1.7]);
/** From the plate's edge, which the first jar just clears, to the resting tool's handle. */
const LEAST_SPAN = [3.2, 4.3] as const;
/** The face that the blade hovers over while there is no slice. */
const ABSENT_SLICE = { width: 1.2, y: 0.195 } as const;

function middleOf(points: readonly Vector3[]): Vector3 {
  return new Box3().setFromPoints([...points]).getCenter(new Vector3());
}

function onEmptyPlate({ x, y }: Point, plateRim: readonly Vector3[]): Vector3 {
  const offset = new Vector3(x - 0.5, 0, 0.5 - y).multiplyScalar(ABSENT_SLICE.width);
  return middleOf(plateRim).add(offset).setY(ABSENT_SLICE.y);
}

/** The jars, the tool and the drawer that it may come from. */
export class VIEW implements StationView<KnifeState, KnifeSetup> {
  readonly root = new Group();
  readonly worksFood = true;
  private readonly allJars: JarView[];
  private readonly tool: Tool;
  private readonly runOffs: RunOffs;
  private readonly scrapings: Scrapings;
  private readonly drawer: Drawer;
  private readonly hand = new Hand();
  private jars: JarView[] = [];
  private slice: DrawnItem | undefined;
  private isToolResting = false;

  constructor({ materials, atlas }: Shared) {
    const { prop } = materials;
    this.allJars = JAR_CENTRES.map((centre, index) => new JarView(prop, centre, jarHotspot(index)));
    this.tool = new Tool(prop, atlas);
    this.runOffs = new RunOffs(atlas);
    this.scrapings = new Scrapings(prop);
    this.drawer = new Drawer(materials);
  }

  get clatter(): number {
    return this.drawer.clatter;
  }

  get isStirring(): boolean {
    return this.drawer.isAwake;
  }

  async load({ tool }: KnifeSetup): Promise<void> {
    if (tool === null) await this.drawer.load();
  }

  dress(own: KnifeSetup, { seed }: KitchenSetup): Fixtures {
    const kinds = own.jars.map(({ kind }) => kind);
    this.jars = this.allJars.slice(0, kinds.length);
    this.jars.forEach((jar, index) => jar.dress(own.jars[index]!));
    this.hand.reset();
    this.tool.dress(own);
    this.runOffs.dress(own);
    this.drawer.dress(own, seed);
    const parts = [...this.jars, this.tool, this.runOffs, this.scrapings, this.drawer];
    this.root.clear().add(...parts.map(({ root }) => root));
    const right = Math.max(LEAST_SPAN[1], ...this.jars.map(({ mouth }) => mouth.x + JAR_RADIUS));
    return {
      key: `knife ${kinds.join()}`,
      casters: this.jars.flatMap(({ meshes }) => meshes),
      sunlitX: 0,
      extent: { back: [LEAST_SPAN[0], right], front: [LEAST_SPAN[0], right] },
      bell: NEAR_BELL_CENTRE,
    };
  }

  update(frame: StationFrame<KnifeState, KnifeSetup>): Shot {
    const { state: knife, plateRim } = frame;
    const { at, heading } = knife;
    const item = sliceOf(knife, frame);
    this.slice = item && frame.drawn(item);
    const onFace = (point: Point): Vector3 =>
      this.slice?.pointAt(point) ?? onEmptyPlate(point, plateRim);
    const isLookedAt = frame.kitchen.focus === 'knife';
    const aim = onFace((isLookedAt ? frame.aim : null) ?? at);
    const ahead = onFace({ x: at.x + heading.x, y: at.y + heading.y }).sub(onFace(at));
    const jars = this.jars.map(({ mouth }) => mouth);
    const bench: Bench = { face: onFace(GRID_MIDDLE), bell: middleOf(frame.bell), jars };

    // The drawer is one of the room's, and stays there when the station is moved along.
    this.drawer.root.position.x = -this.root.position.x;
    this.drawer.update(knife, frame);
    for (const jar of this.jars) jar.update(frame);
    this.runOffs.update(frame);
    this.tool.update(this.hand.pose(knife, aim, bench, frame), bench, frame);
    this.scrapings.update(knife, aim, ahead.normalize(), frame.tick);
    // The clock stops for the verdict, which would leave crumbs hanging in the air.
    this.scrapings.root.visible = frame.shot === 'station' && !frame.reducedMotion;
    this.isToolResting = knife.tool !== null && !isLookedAt;

    if (knife.drawerOpen) return this.drawer.shot;
    if (knife.tool !== null) return workingShot(bench);
    return emptyHandedShot(bench, plateRim, this.drawer.root.position.x);
  }

  targets(): PickTarget[] {
    const tool = this.isToolResting ? [RESTING_TOOL] : [];
    return [...this.jars.map((jar) => jar.target()), ...tool, ...this.drawer.targets()];
  }

  pointOn(ray: Ray): Point | null {
    return this.slice?.pointOn(ray) ?? null;
  }

  rummage(ray: Ray | null): void {
    this.drawer.rummage(ray);
  }
}
