import { Group, type Material, type Ray, type Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { LEVEL, pointOnFloor } from '../../../../render/items/lie.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import { BELL_CENTRE } from '../../../../render/serving/bell.ts';
import type {
  Fixtures,
  Shared,
  SlotView,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { foodOf } from '../../../../sim/items/item.ts';
import { isLadled } from '../../../../sim/items/liquid.ts';
import { mayHave } from '../../../../sim/items/portions.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { burnersOf, inUse, slotOf } from '../../rules/burners.ts';
import { ladleAt, workIn } from '../../rules/film/hand.ts';
import { BOARD, type Cooktop, type HobSetup } from '../../rules/state.ts';
import { BurnerView } from './burner.ts';
import { Cloth } from './cloth.ts';
import { handIn, Ladle } from './ladle.ts';
import { BOARD_SIZE, Larder } from './larder.ts';
import { ALARM, BOARD_TOP, BURNER, GAS_INLET, HOB_REACH, sparePlace, TO_SECOND } from './layout.ts';
import { SandGlass } from './sand-glass.ts';
import { hobShot, sparesOf } from './shots.ts';
import { Tools } from './tools.ts';
import { onFloor } from './vessels/vessel-shapes.ts';

type CooktopFrame = StationFrame<Cooktop, HobSetup>;

/** How far right its things reach, at the back of the worktop and at the front, and a spare's radius. */
const REACH = { back: 2, front: 1.15, spare: 1.4 } as const;
const ON_THE_BOARD: SlotView = { ...BOARD_SIZE, position: BOARD_TOP, widest: BOARD_SIZE.depth };

/** The hob, its vessels and tools, and the board on which food waits. */
export class VIEW implements StationView<Cooktop, HobSetup> {
  readonly root = new Group();
  private readonly prop: Material;
  /** The second is built on the first day that has it. */
  private readonly burners: BurnerView[];
  private readonly tools: Tools;
  private readonly larder: Larder;
  private readonly ladle: Ladle;
  private readonly glass: SandGlass;
  private readonly cloth: Cloth;
  private inUse: BurnerView;
  /** Of the grid of the liquid that the hand works. */
  private handWidth = 1;

  constructor({ materials }: Shared) {
    const { prop } = materials;
    this.prop = prop;
    this.inUse = new BurnerView(prop, false);
    this.burners = [this.inUse];
    this.tools = new Tools(prop);
    this.larder = new Larder(materials);
    this.ladle = new Ladle(prop);
    this.glass = new SandGlass(prop);
    this.cloth = new Cloth(prop);
  }

  dress(setup: HobSetup, kitchen: KitchenSetup): Fixtures {
    if (setup.hasSecondBurner) this.burners[1] ??= new BurnerView(this.prop, true);
    const burners = this.burners.slice(0, 1 + Number(setup.hasSecondBurner));
    const bodies = burners.map((burner) => burner.dress(setup, kitchen));
    const casters = [...bodies, ...this.larder.dress(setup)];
    this.tools.dress(setup);
    this.root.clear().add(...burners.map(({ root }) => root), this.tools.root, this.larder.root);
    if (mayHave(kitchen, isLadled)) this.root.add(this.ladle.root);
    if (setup.hasGlass) this.root.add(this.glass.root);
    if (setup.hasCloth) this.root.add(this.cloth.mesh);
    const further = setup.hasSecondBurner ? TO_SECOND.x : 0;
    const left = BURNER.x - HOB_REACH + further;
    const lastSpareX = sparePlace(sparesOf(setup) - 1).x + further;
    return {
      key: `hob ${casters.map(({ id }) => id).join(' ')}`,
      casters,
      sunlitX: further / 2,
      extent: {
        back: [left, REACH.back],
        front: [Math.min(left, lastSpareX - REACH.spare), REACH.front],
      },
      bell: BELL_CENTRE,
      alarm: ALARM,
      hearth: { fire: BURNER, inlet: GAS_INLET },
    };
  }

  slots(frame: CooktopFrame): SlotViews {
    const pans = burnersOf(frame.state).map((state, index) => {
      const pan = this.burners[index]!.slot({ ...frame, state }, state === inUse(frame.state));
      return [slotOf(state), pan] as const;
    });
    return { [BOARD]: ON_THE_BOARD, ...Object.fromEntries(pans) };
  }

  update(whole: CooktopFrame): Shot {
    const frame = { ...whole, state: inUse(whole.state) };
    for (const [index, state] of burnersOf(whole.state).entries()) {
      this.burners[index]!.update({ ...whole, state });
      if (state === frame.state) this.inUse = this.burners[index]!;
    }
    const work = workIn(frame.state, frame);
    if (work) this.handWidth = foodOf(work.item, frame).width;
    const isStirring = work?.tool === 'spatula' && frame.shot === 'station';
    this.tools.update(frame, isStirring ? this.onPan(ladleAt(handIn(frame))) : null);
    this.ladle.update((at) => this.onPan(at), frame);
    this.larder.update(frame);
    this.glass.update(frame);
    this.cloth.update(this.inUse.seat, frame);
    return hobShot(this.inUse.vessel(frame).shape, this.inUse.seat, whole);
  }

  targets(): PickTarget[] {
    return [
      ...this.burners.flatMap((burner) => (burner.root.parent ? burner.targets() : [])),
      ...this.tools.targets(),
      ...this.larder.targets(),
      ...(this.glass.root.parent ? [this.glass.target] : []),
      ...(this.cloth.mesh.parent ? [this.cloth.target] : []),
    ];
  }

  /** On the pan's floor as it lies when level, so that tilting does not move it under the hand. */
  pointOn(ray: Ray): Point | null {
    const middle = this.onPan(GRID_MIDDLE);
    return pointOnFloor(ray, { position: middle, turn: LEVEL, width: this.handWidth });
  }

  private onPan(at: Point): Vector3 {
    return onFloor(this.handWidth, at).add(this.inUse.seat);
  }
}
