import { Group, Mesh, Vector3 } from 'three/webgpu';

import { PLATE_COLOURS } from '../../../../content/service/plates.ts';
import { boxCorners, type Shot } from '../../../../render/camera/framing.ts';
import { smooth } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { LEVEL } from '../../../../render/items/lie.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { innerHeat } from '../../../../render/shading/prop-material.ts';
import type {
  Fixtures,
  Shared,
  SlotView,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { PLATE } from '../../../../sim/items/slot.ts';
import { openTickets, passSlot } from '../../../../sim/service/rail.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { type PassSetup, waitingPlateHotspot } from '../../workings.ts';
import { DINER_PLATE, dinerPlate } from './diner-plate.ts';
import { PlateJourney, type Standing } from './journeys.ts';
import { seatAt, SHELF, WAITING_RADIUS } from './layout.ts';
import { shelfGeometry } from './shelf.ts';

type PassFrame = StationFrame<null, PassSetup>;

const PICKED_SIZE = [2 * WAITING_RADIUS, 0.45, 2 * WAITING_RADIUS] as const;
/** How much the plate in front shades the worktop, and how far above that its shade lies, to clear the napkin. */
const SHADE = { strength: 0.5, y: 0.012 } as const;

function floorOf({ foot, scale }: Standing): Pick<SlotView, 'position' | 'scale'> {
  return { position: foot.clone().setY(foot.y + DINER_PLATE.floorY * scale), scale };
}

/** The shelf at which plates wait, and every plate of a morning, wherever it is. */
export class VIEW implements StationView<null, PassSetup> {
  readonly root = new Group();
  readonly crockery = DINER_PLATE;
  private readonly shelf: Mesh;
  /** By place on the rail. */
  private readonly dishes: Mesh[];
  private readonly shadow = new ContactShadow('round');
  private journeys: PlateJourney[] = [];
  private waiting: PickTarget[] = [];
  private isFresh = true;

  constructor({ materials: { prop } }: Shared) {
    this.shelf = new Mesh(undefined, prop);
    this.dishes = PLATE_COLOURS.map((colour) => new Mesh(dinerPlate(colour), prop));
    innerHeat.set(this.shelf, 1);
    this.root.add(this.shelf, ...this.dishes, this.shadow.mesh);
  }

  dress({ hasDrawer }: PassSetup, { place: { indoors } }: KitchenSetup): Fixtures {
    reshape(this.shelf, shelfGeometry(hasDrawer, indoors));
    this.journeys = this.dishes.map((_, place) => new PlateJourney(place));
    this.isFresh = true;
    return {
      key: `pass ${hasDrawer}`,
      casters: [this.shelf],
      sunlitX: 0,
      extent: { back: SHELF.span, front: SHELF.span },
      isBehind: true,
    };
  }

  slots(frame: PassFrame): SlotViews {
    const { plate, kitchen, reducedMotion } = frame;
    const { width, depth = width } = plate;
    const rail = kitchen.rail!;
    const passing = {
      rail,
      isOver: kitchen.served,
      tick: reducedMotion ? Infinity : frame.shownTick,
      seconds: reducedMotion || this.isFresh ? Infinity : frame.seconds,
    };
    this.isFresh = false;
    const front = {
      foot: plate.position.clone().setY(plate.position.y - DINER_PLATE.floorY),
      scale: 1,
    };
    const scale = (2 * WAITING_RADIUS) / width;
    const standings: Standing[] = [];
    const slots: Record<string, SlotView> = {};
    this.dishes.forEach((dish, place) => {
      const waiting = { foot: seatAt(place), scale };
      const standing = this.journeys[place]!.follow(passing, waiting, front);
      // Even a morning whose last customer never got in has a plate beside its card.
      const standIn = frame.shot === 'verdict' && rail.inHand === null && place === 0;
      const shown = standIn ? front : standing;
      dish.visible = shown !== null;
      if (!shown) return;
      const isInHand = rail.places[place] === rail.inHand;
      const turn = (isInHand && plate.turn) || LEVEL;
      dish.position.copy(shown.foot);
      dish.quaternion.copy(turn);
      dish.scale.set(width / 2, 1, depth / 2).multiplyScalar(shown.scale);
      standings.push(shown);
      const borne = { ...floorOf(standing ?? shown), turn };
      const wisps = { breadth: borne.scale, height: borne.scale };
      if (isInHand) slots[PLATE] = { ...plate, scale: 1, borne, wisps };
      else
        slots[passSlot(place)] = {
          ...floorOf(waiting),
          width: width * scale,
          depth: depth * scale,
          borne,
          wisps,
        };
    });
    this.shade(standings, plate);
    return slots;
  }

  update(frame: PassFrame): Shot {
    const { places, inHand } = frame.kitchen.rail!;
    const open = openTickets(frame).filter((ticket) => ticket !== inHand);
    this.waiting = open.map((ticket) => {
      const middle = seatAt(places.indexOf(ticket)).add(new Vector3(0, PICKED_SIZE[1] / 3, 0));
      return pickTarget(waitingPlateHotspot(ticket), middle, PICKED_SIZE);
    });
    this.dishes.forEach((dish, place) => {
      const ticket = places[place] ?? null;
      highlight(
        dish,
        ticket !== null && frame.hovered === waitingPlateHotspot(ticket),
        frame.seconds,
      );
    });
    const [left, right] = SHELF.span;
    const subject = boxCorners([left, 0, SHELF.back], [right, SHELF.top, SHELF.front]);
    return { subject, surroundings: frame.plateRim, yaw: 0, pitch: 0.8 };
  }

  /** A shot of the plate is raised toward the pass behind it. */
  glimpseIn({ subject, surroundings, spotlit }: Shot): Vector3[] {
    const right = Math.max(...[...subject, ...surroundings].map(({ x }) => x));
    const farRim = seatAt(0).add(new Vector3(0, 0, -WAITING_RADIUS));
    return !spotlit && right > farRim.x ? [farRim] : [];
  }

  targets(): PickTarget[] {
    return this.waiting;
  }

  /** Plates come and go, so the shadow of the lowest is drawn and not baked. */
  private shade(standings: readonly Standing[], { width, depth = width }: SlotView): void {
    const [lowest] = standings.toSorted((first, second) => first.foot.y - second.foot.y);
    this.shadow.mesh.visible = false;
    if (!lowest) return;
    const { foot, scale } = lowest;
    const strength = SHADE.strength * smooth(foot.y, SHELF.top, 0);
    this.shadow.placeRound(
      foot.clone().setY(SHADE.y),
      (scale * width) / 2,
      2 * DINER_PLATE.rimY,
      strength,
    );
    this.shadow.mesh.scale.z *= depth / width;
  }
}
