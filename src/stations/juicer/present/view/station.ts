import { uniform } from 'three/tsl';
import { Group, Mesh, type Ray, Vector3 } from 'three/webgpu';

import type { Point } from '../../../../engine/math/geometry.ts';
import { slotHotspot } from '../../../../recipe/controls.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { coloursOf } from '../../../../render/citrus/materials.ts';
import { drawnRows } from '../../../../render/food/qualities.ts';
import { pointOnFloor } from '../../../../render/items/lie.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type {
  Fixtures,
  Shared,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { fullnessOf } from '../../../../sim/items/drink.ts';
import { foodOf, type Item } from '../../../../sim/items/item.ts';
import { SAUCER, SPOUT } from '../../commands.ts';
import { glassBeneath, glassOf, halfInHand } from '../../rules/fruit.ts';
import { type JuicerSetup, type JuicerState, OTHER_HALF, REAMER } from '../../state.ts';
import { HalfView, HELD, HELD_TURN } from './half.ts';
import { DISH, GLASS, PITCH, REST, STAND, TRAY } from './layout.ts';
import { Liquids } from './liquids.ts';
import { pressGeometry, trayGeometry } from './press-geometry.ts';

type JuicerFrame = StationFrame<JuicerState, JuicerSetup>;

/** A fruit is this share of the width of its glass's grid. */
const FRUIT_SHARE = 0.98;
/** The hand's grid is this wide, whatever the fruit, and lies between a half held up and one pressed. */
const HAND = { position: HELD.clone().setY(HELD.y - 0.2), turn: HELD_TURN, width: 1.15 };

/** The juicer, the two halves of the fruit in hand, and the juice on its way to the glass. */
export class VIEW implements StationView<JuicerState, JuicerSetup> {
  readonly root = new Group();
  private readonly colours = { skin: uniform(new Vector3()), flesh: uniform(new Vector3()) };
  private readonly fixed: Mesh[];
  private readonly fruit = new Group();
  private readonly halves: HalfView[];
  private readonly liquids: Liquids;
  /** The seed of the fruit that was last shown. */
  private shown: number | undefined;

  constructor({ materials: { prop, timber }, atlas }: Shared) {
    this.fixed = [new Mesh(pressGeometry(), prop), new Mesh(trayGeometry(), timber)];
    this.halves = [0, 1].map(() => new HalfView(this.colours, atlas, prop));
    this.liquids = new Liquids(this.colours.flesh, prop);
    this.fruit.add(...this.halves.flatMap(({ root, shadow }) => [root, shadow.mesh]));
    this.root.add(...this.fixed, this.fruit, this.liquids.root);
  }

  dress(): Fixtures {
    this.shown = undefined;
    const right = GLASS.x + 0.6;
    return {
      key: 'juicer',
      casters: this.fixed,
      sunlitX: STAND.x,
      extent: {
        back: [TRAY.centre.x - TRAY.width / 2 - 0.15, right],
        front: [REST.centre.x - REST.radius - 0.15, right],
      },
    };
  }

  slots(): SlotViews {
    return {
      [SAUCER]: { position: TRAY.centre, width: TRAY.width, depth: TRAY.depth },
      [SPOUT]: { position: GLASS, width: 1 },
    };
  }

  update(frame: JuicerFrame): Shot {
    const glass = glassOf(frame.state, frame);
    this.fruit.visible = glass !== undefined;
    if (glass) this.showFruit(glass, frame);
    const beneath = glassBeneath(frame.state, frame);
    const height = (beneath && frame.drawn(beneath)?.size.y) ?? 0;
    const fullness = beneath ? fullnessOf(beneath, foodOf(beneath, frame)) : 0;
    this.liquids.update(frame, height * Math.max(0.9 * fullness, 0.08), this.colours.flesh.value);
    return {
      subject: [
        ...ringPoints(STAND, 0.45),
        ...ringPoints(GLASS, 0.4),
        ...ringPoints(REST.centre, REST.radius),
        HELD.clone().add(new Vector3(0, 0.42, -0.3)),
      ],
      surroundings: [],
      yaw: 0.04,
      pitch: PITCH,
    };
  }

  targets(): PickTarget[] {
    const stand = pickTarget('juicer', STAND.clone().setY(DISH.rimY / 2), [1, DISH.rimY, 1]);
    const tray = pickTarget(slotHotspot(SAUCER), TRAY.centre, [TRAY.width, 0.3, TRAY.depth]);
    // Fruit can be dropped on the juicer as well as on its tray.
    const drop = { ...stand, hotspot: tray.hotspot };
    const places = [stand, tray, drop].map((target) => ({ ...target, backdrop: true }));
    const other = pickTarget(OTHER_HALF, REST.centre.clone().setY(0.25), [0.9, 0.45, 0.9]);
    return [
      pickTarget(REAMER, HAND.position, [1, 0.85, 0.8]),
      ...(this.fruit.visible ? [other] : []),
      ...places,
    ];
  }

  pointOn(ray: Ray): Point | null {
    return pointOnFloor(ray, HAND);
  }

  private showFruit(glass: Item, frame: JuicerFrame): void {
    const { state: juicer, hovered } = frame;
    const { fruit } = juicer;
    if (!fruit) return;
    const food = foodOf(glass, frame);
    const colours = coloursOf(food);
    for (const part of ['skin', 'flesh'] as const)
      this.colours[part].value.set(...colours[part]).divideScalar(255);
    drawnRows.set(this.root, food);
    const canPress = halfInHand(juicer, frame) && glassBeneath(juicer, frame);
    this.halves.forEach((view, which) => {
      const isMounted = which === fruit.mounted;
      if (this.shown !== fruit.seed) view.reset();
      view.update(fruit.halves[which]!, {
        juicer,
        isMounted,
        isPressed: isMounted && juicer.down && Boolean(canPress),
        isHovered: !isMounted && hovered === OTHER_HALF,
        hand: frame.aim ?? juicer.at,
        width: FRUIT_SHARE * food.width,
        seconds: frame.reducedMotion ? Infinity : frame.seconds,
      });
    });
    this.shown = fruit.seed;
  }
}
