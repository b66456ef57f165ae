import { Group, Vector3 } from 'three/webgpu';

import type { Shot } from '../../../../render/camera/framing.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import { BELL_CENTRE } from '../../../../render/serving/bell.ts';
import type {
  Fixtures,
  Shared,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { browningOf, foodOf, type Item, outlinesOf } from '../../../../sim/items/item.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { placeOf } from '../../rules.ts';
import { SLOT, type ToasterSetup, type ToasterState } from '../../state.ts';
import { Appliance } from './appliance.ts';
import { Board } from './board.ts';
import { GRID_WIDTH, LIP_Y, placeX } from './dimensions.ts';
import { slicePath, UPRIGHT } from './paths.ts';
import { toasterShot } from './shots.ts';

type ToasterFrame = StationFrame<ToasterState, ToasterSetup>;

/** The carriage of an empty toaster waits for a slice of this height. */
const USUAL_SLICE_HEIGHT = 1;
/** Wisps start behind the middle of the slice, so that they do not veil its face. */
const VENT = new Vector3(0, LIP_Y - 0.15, -0.09);
/** How far to the right its flex and its socket reach. */
const SOCKET_X = 2.35;
/** How warm it was from last time shows until it has toasted for this long. */
const FORGOTTEN_SECONDS = 4;
const ALARM = { x: 1.32, y: 1.62 };

function heightOf(slice: Item, scene: ToasterFrame): number {
  const heights = outlinesOf(slice, foodOf(slice, scene))
    .flat()
    .map(({ y }) => y);
  return (Math.max(...heights) - Math.min(...heights)) * GRID_WIDTH;
}

/** The toaster and the bread board. */
export class VIEW implements StationView<ToasterState, ToasterSetup> {
  readonly root = new Group();
  readonly path = slicePath;
  private readonly appliance: Appliance;
  private readonly board: Board;

  constructor({ materials: { prop, timber } }: Shared) {
    this.appliance = new Appliance(prop);
    this.board = new Board(timber);
    this.root.add(this.appliance.root, this.board.paddle);
  }

  dress({ gear, board, places }: ToasterSetup, { place }: KitchenSetup): Fixtures {
    this.appliance.dress(gear, place.indoors, places);
    return {
      key: `toaster ${gear.glassSides} ${board.length} ${places}`,
      casters: [this.appliance.body, this.board.paddle],
      sunlitX: 0,
      extent: { back: [this.appliance.left, SOCKET_X], front: this.board.dress(board) },
      bell: BELL_CENTRE,
      alarm: ALARM,
    };
  }

  slots(frame: ToasterFrame): SlotViews {
    // The wisps of all rise together, from over the one that is furthest on.
    const [slice] = itemsIn(SLOT, frame).toSorted((a, b) => browningOf(b) - browningOf(a));
    const xOf = (item: Item): number => placeX(placeOf(item));
    const height = slice ? heightOf(slice, frame) : USUAL_SLICE_HEIGHT;
    const isUsed = frame.kitchen.items.some(
      ({ cooked }) => (cooked['toast']?.seconds ?? 0) > FORGOTTEN_SECONDS,
    );
    const warmth = isUsed ? 0 : (frame.own.gear.drawn['warmth'] ?? 0);
    this.appliance.update(frame.state, height, warmth, frame);
    return {
      ...this.board.stacks,
      [SLOT]: {
        position: new Vector3(0, this.appliance.seatY, 0),
        turn: UPRIGHT,
        width: GRID_WIDTH,
        lift: (_, size) => -size.y / 2,
        judged: true,
        surroundings: () => ({ upright: true }),
        wisps: { from: VENT.clone().setX(slice ? xOf(slice) : 0) },
        ...(frame.own.places > 1 && { xOf, widest: GRID_WIDTH }),
      },
    };
  }

  update(frame: ToasterFrame): Shot {
    return toasterShot(frame, this.board.corners);
  }

  targets(): PickTarget[] {
    return this.appliance.targets();
  }
}
