// What is in the bowl. Its items are not drawn there themselves, as they run together.
import {
  float,
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  uniform,
  vec2,
  vec3,
} from 'three/tsl';
import {
  type BufferGeometry,
  CircleGeometry,
  Group,
  Mesh,
  type Node,
  type NodeMaterial,
  Vector2,
  Vector3,
} from 'three/webgpu';

import { tileOrigin } from '../../../../engine/fields/layout.ts';
import { rampColour, type Rgb } from '../../../../engine/math/ramp.ts';
import { progress, sum } from '../../../../engine/math/scalar.ts';
import { since, smooth, Spring } from '../../../../render/easing.ts';
import { flicker } from '../../../../render/effects/flicker.ts';
import { bubbles } from '../../../../render/effects/patterns.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { foodMaterial } from '../../../../render/food/food-light.ts';
import { mottleMap } from '../../../../render/food/mottle.ts';
import { yolkGeometry, yolkMaterial } from '../../../../render/food/yolk.ts';
import { matte, satin } from '../../../../render/modelling/finishes.ts';
import { part } from '../../../../render/modelling/parts.ts';
import { lathe, slab } from '../../../../render/modelling/shapes.ts';
import { sculpted } from '../../../../render/modelling/vertices.ts';
import type { Shared, StationFrame } from '../../../../render/station-view.ts';
import type { Food } from '../../../../sim/items/food.ts';
import { foodOf, type Item } from '../../../../sim/items/item.ts';
import { hasNote, isLadled, noted } from '../../../../sim/items/liquid.ts';
import { itemsLyingIn } from '../../../../sim/items/slot.ts';
import { flecked } from '../../rules/cracking.ts';
import { BOWL as IN_BOWL, BOWL_TICKS, type BowlSetup, type BowlState } from '../../state.ts';
import { radiusAt, SHELL } from './props.ts';

export type BowlFrame = StationFrame<BowlState, BowlSetup>;

/** What it is before it is whisked, its streaks, and what the two come to. */
type Palette = readonly [ground: Rgb, streak: Rgb, blend: Rgb];

const EGG: Palette = [
  [236, 222, 168],
  [252, 146, 8],
  [250, 184, 40],
];
const BATTER: Palette = [
  [248, 206, 104],
  [254, 252, 244],
  [248, 224, 164],
];
const MILK: Rgb = [252, 250, 242];
/** In slice widths: the level of the first thing in, what each other adds, and the most. */
const LEVEL = { first: 0.19, each: 0.055, most: 0.38 } as const;
const YOLK = { radius: 0.2, fall: 0.75 } as const;
/** Where each yolk lies, when it has company. */
const YOLK_SPOTS = [
  [0.3, 0.12],
  [-0.22, 0.26],
  [0.1, -0.34],
  [-0.36, -0.2],
] as const;
const MOST_FLAKES = 6;
const RATE_PER_SECOND = 12;

const isPowder = ({ film, gathers }: Food): boolean => !film && gathers !== undefined;
const isMilk = ({ film, gathers }: Food): boolean => !film && !gathers;

function flakeGeometries(): BufferGeometry[] {
  return Array.from({ length: MOST_FLAKES }, (_, nth) => {
    const shard = slab(
      [
        [-0.06, -0.04],
        [0.07, -0.03],
        [0.03, 0.06],
        [-0.04, 0.04],
      ],
      0.012,
      0.003,
    );
    const [bearing, reach] = [0.9 + 2.4 * nth, 0.4 + 0.05 * (nth % 3)];
    const at = [reach * Math.cos(bearing), 0.015, reach * Math.sin(bearing)] as const;
    return part(shard, satin(SHELL.colour), at, [-1.35, 1.9 * nth, 0]);
  });
}

function moundGeometry(): BufferGeometry {
  const heap = lathe(
    [
      [0.46, -0.1],
      [0.36, 0.05, 0.1],
      [0.1, 0.26, 0.1],
      [0, 0.27],
    ],
    28,
  );
  const lumpy = sculpted(heap, (point) =>
    point.multiplyScalar(
      1 + 0.06 * Math.sin(17 * point.x + 3) * Math.sin(13 * point.z + 9 * point.y),
    ),
  );
  return part(lumpy, matte([252, 248, 238]), [-0.22, 0, -0.16]);
}

export class Contents {
  readonly root = new Group();
  private readonly pool: Mesh;
  private readonly mound: Mesh;
  private readonly yolks: readonly Mesh[];
  private readonly flakes: readonly Mesh[];
  private readonly yolkShapes = [yolkGeometry(), yolkGeometry(true)] as const;
  private readonly rising = new Spring(RATE_PER_SECOND);
  private readonly colours = [0, 1, 2].map(() => uniform(new Vector3()));
  private readonly tile = uniform(new Vector2());
  /** How strongly the field's streaks show, how far it is blended, and how hard it is being whisked. */
  private readonly streaked = uniform(0);
  private readonly blended = uniform(0);
  private readonly churn = uniform(0);

  constructor({ atlas, materials: { prop } }: Shared) {
    this.pool = new Mesh(new CircleGeometry(1, 56).rotateX(-Math.PI / 2), this.poolMaterial(atlas));
    this.mound = new Mesh(moundGeometry(), prop);
    const yolk = yolkMaterial();
    this.yolks = YOLK_SPOTS.map(() => new Mesh(this.yolkShapes[0], yolk));
    this.flakes = flakeGeometries().map((flake) => new Mesh(flake, prop));
    this.root.add(this.pool, this.mound, ...this.yolks, ...this.flakes);
  }

  reset(): void {
    this.rising.reset();
  }

  /** Gives the height of its surface. */
  update(frame: BowlFrame): number {
    const { state, tick, seconds, shot } = frame;
    const items = shot === 'station' ? itemsLyingIn(IN_BOWL, frame) : [];
    const foods = items.map((item) => foodOf(item, frame));
    const helpings = sum(items.map((item) => (isPowder(foodOf(item, frame)) ? 0 : item.helpings)));
    const fallen = smooth(
      progress(since(state.show.openTick, tick), 0, BOWL_TICKS.open),
      0.25,
      0.6,
    );
    const due = Math.min(LEVEL.first + LEVEL.each * (helpings - 1), LEVEL.most);
    const level = this.rising.follow(
      helpings > 0 && (fallen > 0.5 || helpings > 1) ? due : 0.08,
      seconds,
    );
    this.root.position.y = level;
    this.root.visible = items.length > 0;
    this.pool.scale.setScalar(radiusAt(level) + 0.01);
    this.mound.visible = foods.some(isPowder);
    this.paint(items, foods, frame);
    this.floatYolks(
      items.filter((_, nth) => foods[nth]!.film?.makes === 'egg'),
      fallen,
      frame,
    );
    const flakes = sum(flecked(frame).map((item) => noted(item, 'shell')));
    this.flakes.forEach((flake, nth) => (flake.visible = nth < flakes && fallen > 0.5));
    return level;
  }

  private paint(
    items: readonly Item[],
    foods: readonly Food[],
    { state, tick, reducedMotion }: BowlFrame,
  ): void {
    const [ground, streak, blend] = foods.some(isLadled) ? BATTER : EGG;
    const milk =
      foods.filter(isMilk).length / Math.max(1, foods.filter((food) => !isPowder(food)).length);
    const milky = rampColour(
      [
        [0, ground],
        [0.6, MILK],
      ],
      milk,
    );
    [milky, streak, blend].forEach((colour, nth) =>
      this.colours[nth]!.value.fromArray(colour).divideScalar(255),
    );
    // Batter from the shelf needs no whisk.
    const blends = items.map((item, nth) =>
      hasNote(item, 'blended') ? noted(item, 'blended') : Number(isLadled(foods[nth]!)),
    );
    this.blended.value = Math.max(0, ...blends);
    this.streaked.value = Number(state.streaks !== null);
    this.tile.value.copy(tileOrigin(state.streaks ?? 0));
    this.churn.value = reducedMotion ? 0 : smooth(since(state.show.strokeTick, tick), 40, 4);
  }

  private floatYolks(eggs: readonly Item[], fallen: number, frame: BowlFrame): void {
    const age = since(frame.state.show.openTick, frame.tick);
    const wobble =
      age < 120 && !frame.reducedMotion ? 0.16 * Math.exp(-age / 35) * Math.sin(0.45 * age) : 0;
    const hasCompany = itemsLyingIn(IN_BOWL, frame).length > 1;
    this.yolks.forEach((yolk, nth) => {
      const egg = eggs[nth];
      yolk.visible = egg !== undefined;
      if (!egg) return;
      const isNew = egg.arrivalTick === frame.state.show.openTick;
      const [x, z] = hasCompany ? YOLK_SPOTS[nth]! : [0, 0];
      const { draw, usual } = foodOf(egg, frame);
      yolk.geometry = this.yolkShapes[Number(hasNote(egg, 'yolkTick'))]!;
      yolk.position.set(x, isNew ? YOLK.fall * (1 - fallen) : 0, z);
      yolk.scale
        .set(1 + wobble, 1 - 1.5 * wobble, 1)
        .multiplyScalar(YOLK.radius * Math.sqrt(draw / usual.draw));
    });
  }

  private poolMaterial(atlas: FieldAtlas): NodeMaterial {
    const [ground, streak, blend] = this.colours as readonly Node<'vec3'>[];
    const at = positionGeometry.xz.mul(vec2(0.48, -0.48)).add(0.5);
    const streakAt = (x: number, y: number): Node<'float'> =>
      atlas.sample(this.tile, at.add(vec2(x, y))).r.mul(this.streaked);
    const grain = texture(mottleMap(), at.mul(0.9));
    // A faint streak still shows against what is blended.
    const here = streakAt(0, 0);
    const shows = here
      .mul(grain.r.mul(0.8).add(0.6))
      .div(this.blended.mul(-0.75).add(1))
      .smoothstep(0.12, 0.75);
    const froth = bubbles(
      at.mul(30),
      flicker.mul(0.1),
      this.blended.mul(positionGeometry.xz.length().pow4().mul(0.6).add(0.06)),
    );
    const wall = positionGeometry.xz.length().smoothstep(0.8, 1);
    const waves = texture(mottleMap(), at.mul(0.3).add(flicker.mul(0.4)))
      .gb.sub(0.5)
      .mul(this.churn.mul(1.1).add(0.06));
    const plain = mix(mix(ground!, blend!, this.blended.smoothstep(0.1, 0.9)), streak!, shows);
    return foodMaterial({
      colour: mix(plain, vec3(1, 0.96, 0.82), froth.wall.mul(0.5)).mul(
        mix(vec3(1), vec3(0.95, 0.9, 0.8), wall),
      ),
      normal: normalGeometry,
      slope: vec2(here.sub(streakAt(0.012, 0)), here.sub(streakAt(0, 0.012)))
        .mul(1.6)
        .add(waves)
        .sub(at.sub(0.5).mul(wall)),
      gloss: float(1.2),
      openness: float(1),
    });
  }
}
