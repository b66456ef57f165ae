import type { ReasonToGoOut } from './events.ts';
import { Inflow } from './inflow.ts';
import { burnRateOf, isKindling, reasonToGoOut, secondsToDry } from './rules.ts';
import type { FireSettings } from './settings.ts';
import type { FireNodeState } from './state.ts';
import { secondsToReach, slopeAt, temperatureAfter, type Warming } from './warming.ts';

/** An unheated node this close to ambient has arrived, and costs later steps nothing, K. */
const SETTLED_WITHIN = 1e-6;

const justBelow = (value: number): number => value * (1 - Number.EPSILON);

/**
 * One node's way through one step. It has its own clock, and is brought up to date only when its
 * heat changes, it catches or it goes out. Times are seconds from the start of the step.
 */
export class Course {
  readonly index: number;
  readonly node: FireNodeState;
  readonly inflow = new Inflow();
  protected readonly settings: FireSettings;
  protected warming: Warming;
  /** Whether its own flame has had to keep it at its ignition point. */
  protected wasHeld = false;
  readonly #before: FireNodeState;
  #time = 0;

  constructor(index: number, node: FireNodeState, settings: FireSettings) {
    this.index = index;
    this.node = node;
    this.settings = settings;
    const { capacity, cooling } = node;
    this.warming = { capacity, rate: cooling / capacity, ambient: settings.ambient, drift: 0 };
    this.#before = { ...node };
  }

  /** When it will catch or go out if its heat stays as it is. Infinity for never. */
  nextChange(): number {
    const { node, settings, warming } = this;
    if (node.burning) {
      if (reasonToGoOut(node, settings) !== null) return this.#time;
      return this.#time + node.fuel / burnRateOf(node, settings);
    }
    const wait = isKindling(node) ? secondsToDry(node, settings) : Infinity;
    if (wait === Infinity) return Infinity;
    const { watts } = this.inflow;
    const T = wait > 0 ? this.#unlitAfter(wait) : node.T;
    return this.#time + wait + secondsToReach(warming, T, watts, node.ignition);
  }

  advanceTo(time: number): void {
    const { node, settings } = this;
    const seconds = time - this.#time;
    if (seconds <= 0) return;
    this.#time = time;
    this.warm(seconds);
    if (node.burning) node.fuel = Math.max(node.fuel - burnRateOf(node, settings) * seconds, 0);
    node.water = Math.max(node.water - settings.dryingRate * seconds, 0);
  }

  /** Its time has come, so rounding may leave it neither too cold nor too wet to burn. */
  catchFire(): void {
    const { node } = this;
    node.burning = true;
    node.T = Math.max(node.T, node.ignition);
    node.water = Math.min(node.water, justBelow(this.settings.dousingWater));
  }

  goOut(): ReasonToGoOut {
    const reason = reasonToGoOut(this.node, this.settings) ?? 'fuel';
    this.node.burning = false;
    if (reason === 'water') this.quench();
    else this.node.fuel = 0;
    return reason;
  }

  /** Puts the node back as the step found it. */
  undo(): void {
    Object.assign(this.node, this.#before);
  }

  protected warm(seconds: number): void {
    const { node } = this;
    node.T = node.burning ? this.#alightAfter(seconds) : this.#unlitAfter(seconds);
  }

  protected quench(): void {
    this.node.T = Math.min(this.node.T, this.settings.ambient);
  }

  /** The curve never turns back, so once the flame has to hold it, it does so to the end. */
  #alightAfter(seconds: number): number {
    const { T, ignition } = this.node;
    const free = temperatureAfter(this.warming, Math.max(T, ignition), this.inflow.watts, seconds);
    this.wasHeld ||= Math.min(T, free) < ignition;
    return Math.max(free, ignition);
  }

  #unlitAfter(seconds: number): number {
    const { node, warming } = this;
    const { watts } = this.inflow;
    const exact = temperatureAfter(warming, node.T, watts, seconds);
    const isOnlyCooling = watts === 0 && warming.drift === 0 && warming.rate > 0;
    const hasSettled = isOnlyCooling && Math.abs(exact - warming.ambient) < SETTLED_WITHIN;
    const T = hasSettled ? warming.ambient : exact;
    if (T < node.ignition || node.T >= node.ignition || !isKindling(node)) return T;
    // One that levels off exactly at its ignition point must not get there by rounding.
    return slopeAt(warming, node.ignition, watts) > 0 ? T : justBelow(node.ignition);
  }
}
