// Juice on its way: the pool and the pulp in the strainer, the stream from the spout, and what is spilt.
import { float, mix, normalLocal, positionGeometry, uniform, vec2, vec3 } from 'three/tsl';
import { CircleGeometry, Group, type Material, Mesh, type Node, Vector3 } from 'three/webgpu';

import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { PITH } from '../../../../render/citrus/materials.ts';
import { pipGeometry } from '../../../../render/citrus/shapes.ts';
import { since, Spring } from '../../../../render/easing.ts';
import { Droplets } from '../../../../render/effects/droplets.ts';
import { flicker } from '../../../../render/effects/flicker.ts';
import { CLEAR, clouds, coat, filmMesh, ripples } from '../../../../render/effects/patterns.ts';
import { foodMaterial } from '../../../../render/food/food-light.ts';
import { lathe, tube } from '../../../../render/modelling/shapes.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import { isDribbling } from '../../rules/signs.ts';
import { blockageOf, levelOf } from '../../rules/straining.ts';
import type { JuicerSetup, JuicerState } from '../../state.ts';
import { CONE, DISH, fromStand, LIP, PUDDLE, SPOUT, STAND } from './layout.ts';

/** In halves a second: the flows that look their fullest. */
const FULLEST = { stream: 0.2, spray: 0.5 };
const STREAM_RADIUS = 0.034;
const PUDDLE_RADIUS = 1.15;
const MOST_PIPS = 10;
const GOLDEN_ANGLE = 2.4;
/** A flood is seen for this many ticks after its last. */
const FLOOD_TICKS = 20;
/** Where a spill leaves the dish, in radians from the right toward the cook. */
const SPILLS_AT = 1.35;

/** Of unit radius, falling one unit from the origin, and thinning as it gathers speed. */
function streamGeometry(): ReturnType<typeof lathe> {
  const steps = 24;
  const profile = Array.from(
    { length: steps + 1 },
    (_, step) => [0.6 + 0.4 * (step / steps) ** 4, step / steps - 1] as const,
  );
  return lathe([...profile, [0, 0.01]], 10);
}

function runningMaterial(flesh: Node<'vec3'>): Material {
  const along = positionGeometry.y.add(flicker.mul(1.6));
  const beads = clouds(vec2(positionGeometry.x.mul(0.05), along));
  return foodMaterial({
    colour: mix(flesh, PITH, beads.z.smoothstep(0.5, 0.8).mul(0.3)),
    normal: mix(normalLocal, vec3(0, 1, 0), 0.5).normalize(),
    slope: beads.xy.sub(0.5),
    gloss: float(1),
    openness: float(1),
  });
}

function poolMaterial(flesh: Node<'vec3'>): Material {
  const at = positionGeometry.xz;
  const froth = at
    .length()
    .add(clouds(at.mul(1.5)).z.mul(0.2))
    .smoothstep(0.98, 1.12);
  return foodMaterial({
    colour: mix(flesh, PITH, ripples(at.mul(0.6), flicker.mul(2)).mul(0.25).max(froth.mul(0.5))),
    normal: normalLocal,
    slope: clouds(at.add(flicker.mul(0.2)))
      .xy.sub(0.5)
      .mul(0.5),
    gloss: float(1),
    openness: float(1),
  });
}

export class Liquids {
  readonly root = new Group();
  private readonly clog = uniform(0);
  private readonly spread = uniform(0);
  private readonly pool: Mesh;
  private readonly channel: Mesh;
  private readonly stream: Mesh;
  private readonly spill: Mesh;
  private readonly puddle: Mesh;
  private readonly pips: Mesh[];
  private readonly spray = new Droplets({
    start: 0.3,
    reach: 0.3,
    height: 0.06,
    fall: 0.22,
    size: 0.022,
    flightsPerSecond: 2.6,
  });
  private readonly level = new Spring(12);
  private readonly spilling = new Spring(14);

  constructor(flesh: Node<'vec3'>, prop: Material) {
    const running = runningMaterial(flesh);
    const pip = pipGeometry();
    this.pool = new Mesh(new CircleGeometry(1, 40).rotateX(-Math.PI / 2), poolMaterial(flesh));
    const course = [
      fromStand(0.5, SPOUT.bearing, DISH.floorY + 0.01),
      fromStand(0.7, SPOUT.bearing, DISH.floorY + 0.02),
      LIP,
    ];
    this.channel = new Mesh(
      tube(
        course.map((point) => point.toArray()),
        0.028,
        8,
      ),
      running,
    );
    this.stream = new Mesh(streamGeometry(), running);
    this.stream.position.copy(LIP).y += 0.015;
    this.spill = new Mesh(streamGeometry(), running);
    this.spill.position.copy(fromStand(DISH.radius + 0.02, SPILLS_AT, DISH.rimY));
    this.pips = Array.from({ length: MOST_PIPS }, () => new Mesh(pip, prop));
    this.puddle = this.createPuddle(flesh);
    this.root.add(this.pool, this.channel, this.stream, this.spill, this.puddle, ...this.pips);
    this.root.add(this.createPulp(flesh), this.spray.mesh);
  }

  /** `surfaceY` is the height of the juice in the glass. */
  update(frame: StationFrame<JuicerState, JuicerSetup>, surfaceY: number, colour: Vector3): void {
    const { state, own, tick, shot } = frame;
    const seconds = frame.reducedMotion ? Infinity : frame.seconds;
    const isLive = shot === 'station';
    const level = this.level.follow(Math.min(levelOf(state, own.tuning), 1), seconds);
    const poolY = lerp(DISH.floorY + 0.006, DISH.rimY - 0.008, level);
    this.pool.visible = level > 0.01;
    this.pool.position.copy(STAND).setY(poolY);
    this.pool.scale.setScalar(
      lerp(CONE.radius, DISH.radius - lerp(0.07, 0.035, level), progress(level, 0, 0.1)),
    );
    this.clog.value = blockageOf(state, own.tuning);

    const width = STREAM_RADIUS * Math.sqrt(progress(state.stream, 0, FULLEST.stream));
    this.channel.visible = this.stream.visible = isLive && width > 0.15 * STREAM_RADIUS;
    this.stream.scale.set(width, this.stream.position.y - surfaceY, width);
    const isSpilling = isDribbling(state) || since(state.floodTick, tick) < FLOOD_TICKS;
    const spilling = this.spilling.follow(Number(isLive && isSpilling), seconds);
    this.spill.visible = spilling > 0.1;
    this.spill.scale.set(0.7 * STREAM_RADIUS * spilling, DISH.rimY, 0.7 * STREAM_RADIUS * spilling);
    this.puddle.visible = state.show.puddle > 0;
    this.spread.value = state.show.puddle ** 0.35;

    this.spray.colour.value.copy(colour);
    const spraying = isLive && state.down ? progress(state.flow, 0.02, FULLEST.spray) : 0;
    this.spray.update(spraying, STAND.clone().setY(DISH.floorY + 0.26));
    this.pips.forEach((pip, index) => {
      pip.visible = index < state.strainer.pips;
      // They float round as the strainer fills.
      const bearing = 1.2 + GOLDEN_ANGLE * index + 1.5 * level;
      pip.position.copy(fromStand(0.37 + 0.04 * (index % 3), bearing, poolY + 0.012));
      pip.rotation.y = 1.3 * index;
    });
  }

  private createPulp(flesh: Node<'vec3'>): Mesh {
    const grain = clouds(positionGeometry.xz.mul(0.9));
    const heaped = grain.z.mul(0.6).add(grain.x.mul(0.4)).add(this.clog.max(0).sqrt().mul(0.5));
    const colour = mix(flesh.pow2(), mix(flesh, PITH, 0.4), grain.z.smoothstep(0.35, 0.7));
    const pulp = filmMesh(coat(CLEAR, colour, heaped.smoothstep(0.78, 0.83)), LAYER.shadows);
    pulp.position.copy(STAND).setY(DISH.floorY + 0.005);
    pulp.scale.setScalar(0.51);
    return pulp;
  }

  private createPuddle(flesh: Node<'vec3'>): Mesh {
    const at = positionGeometry.xz;
    const lobes = clouds(at.div(at.length().max(0.01)).mul(0.22)).x;
    const outward = at.length().mul(lobes.mul(1.5).add(0.5));
    const depth = this.spread.sub(outward);
    const wet = coat(CLEAR, flesh.pow2().mul(0.8), depth.smoothstep(0, 0.012).mul(0.8));
    const filled = coat(wet, flesh, depth.smoothstep(0.015, 0.1).mul(0.7));
    const glint = depth
      .sub(0.04)
      .abs()
      .smoothstep(0.004, 0.014)
      .oneMinus()
      .mul(at.x.add(at.y).negate().div(outward.max(0.01)).smoothstep(0.5, 0.9));
    const puddle = filmMesh(coat(filled, vec3(1), glint.mul(0.6)), LAYER.halos);
    puddle.position.copy(PUDDLE);
    puddle.scale.set(PUDDLE_RADIUS, 1, 0.75 * PUDDLE_RADIUS);
    return puddle;
  }
}
