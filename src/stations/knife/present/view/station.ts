import { Group } from 'three/webgpu';

import type { KitchenSetup } from '../../../../sim/state.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures, Shared, StationView } from '../../../../render/station-view.ts';
import { Jar } from './jar.ts';
import { TOOL_REST_MIDDLE } from './layout.ts';
import { Scrapings } from './scrapings.ts';
import { EMPTY_HANDED, SCRAPING, SPREADING } from './shots.ts';
import { Hand } from './tool-pose.ts';
import { Tool } from './tool.ts';
import { Toppings } from './toppings.ts';

const RESTING_TOOL = pickTarget('knife', TOOL_REST_MIDDLE, [0.9, 0.3, 1.7]);

/** The jar, the tool and the drawer that it may come from. The slice is the toaster's. */
export class KnifeStation implements StationView {
  readonly root = new Group();
  private readonly shared: Shared;
  private readonly jar: Jar;
  private readonly tool: Tool;
  private readonly toppings: Toppings;
  private readonly scrapings: Scrapings;
  private readonly hand = new Hand();
  private workingShot = SPREADING;
  private isToolResting = false;

  constructor(shared: Shared) {
    const { prop } = shared.materials;
    this.shared = shared;
    this.jar = new Jar(prop, shared.spread);
    this.tool = new Tool(shared);
    this.toppings = new Toppings(shared);
    this.scrapings = new Scrapings(prop);
    this.root.add(this.jar.root, this.tool.root, this.scrapings.root, shared.drawer.root);
  }

  dress({ knife, toaster }: KitchenSetup): Fixtures {
    if (!knife || !toaster) throw new Error('The knife station needs a knife and a toaster.');
    const kind = knife.spread?.kind ?? null;
    if (kind !== null) this.shared.spread.dress(kind);
    this.workingShot = kind === null ? SCRAPING : SPREADING;
    this.hand.reset();
    this.tool.dress(knife.cutlery, knife.tool);
    this.toppings.dress(knife.spread, toaster.breads);
    return { key: `knife ${kind}`, casters: this.jar.dress(kind), sunlitX: 0 };
  }

  update(frame: Frame): Shot {
    const knife = frame.kitchen.knife!;
    const { slice, drawer } = this.shared;
    const { at, heading } = knife;
    const aim = slice.inRoom(frame.knifeAim ?? at);
    const ahead = slice.inRoom({ x: at.x + heading.x, y: at.y + heading.y });

    drawer.update(frame);
    this.jar.update(frame);
    this.toppings.update(knife, frame.kitchen.toaster!.slice);
    this.tool.update(knife, this.hand.pose(knife, aim, this.jar.mouth, frame), frame);
    this.scrapings.update(knife, aim, ahead.sub(slice.inRoom(at)).normalize(), frame.tick);
    // The clock stops for the verdict, which would leave crumbs hanging in the air.
    this.scrapings.root.visible = frame.shot === 'station' && !frame.reducedMotion;
    this.isToolResting = knife.tool !== null && frame.kitchen.focus !== 'knife';

    if (knife.drawerOpen) return drawer.shot;
    return knife.tool === null ? EMPTY_HANDED : this.workingShot;
  }

  targets(): PickTarget[] {
    const tool = this.isToolResting ? [RESTING_TOOL] : [];
    return [...this.jar.targets(), ...tool, ...this.shared.drawer.targets()];
  }
}
