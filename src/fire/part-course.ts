import { decay } from '../engine/math/decay.ts';
import { type Bodies, isWarmedBy } from './bodies.ts';
import { Course } from './course.ts';
import { capacityUpTo, observedCoolingRate } from './part-model.ts';
import { isKindling } from './rules.ts';
import type { FireSettings } from './settings.ts';
import type { FireNodeState } from './state.ts';
import { secondsKept } from './warming.ts';

/**
 * The course of a node that stands for a part. The thermal network has already taken the part from
 * `node.T` to where it is now, knowing nothing of the fire. This goes over the same `seconds` again
 * with the fire added, and hands the part only the difference, so no loss is counted twice.
 */
export class PartCourse extends Course {
  readonly #bodies: Bodies;
  readonly #part: number;
  /** What the part still holds of the heat that fires have sent it, J. */
  #joules = 0;
  #quenchedTo: number | null = null;

  constructor(
    index: number,
    node: FireNodeState,
    settings: FireSettings,
    bodies: Bodies,
    seconds: number,
  ) {
    super(index, node, settings);
    this.#bodies = bodies;
    this.#part = node.part!;
    const body = bodies.at(this.#part);
    const target = isKindling(node) ? node.ignition : body.T;
    const capacity = capacityUpTo(body, target);
    const rate = Math.max(
      bodies.conductanceOut(this.#part, target) / capacity,
      observedCoolingRate(body, capacity, node.T, seconds, settings.ambient),
    );
    // With no fire, this is the curve that joins the two temperatures.
    const drift = (body.T - node.T) / secondsKept(rate, seconds);
    this.warming = { capacity, rate, ambient: node.T, drift };
  }

  /** Does to the part what the step did to the node, through calls that keep the part's ledger. */
  handOver(): void {
    const { node } = this;
    const bodies = this.#bodies;
    const part = this.#part;
    const { T, burning, ignition } = node;
    if (this.#quenchedTo !== null) bodies.setTemperature(part, this.#quenchedTo);
    if (this.#joules > 0) bodies.addHeat(part, this.#joules);
    const least = Math.max(this.wasHeld ? T : 0, burning ? ignition : 0);
    if (isWarmedBy(bodies.at(part), least)) bodies.setTemperature(part, least);
    node.T = bodies.at(part).T;
  }

  protected override warm(seconds: number): void {
    const { rate } = this.warming;
    const arrived = this.inflow.watts * secondsKept(rate, seconds);
    this.#joules = this.#joules * decay(rate * seconds) + arrived;
    super.warm(seconds);
  }

  /** Water acts at the start of the step, so it also undoes what the part's network has done since. */
  protected override quench(): void {
    const { T, fixed, ambient } = this.#bodies.at(this.#part);
    if (fixed) return;
    this.node.T = T;
    super.quench();
    this.#quenchedTo = this.node.T;
    this.warming = { ...this.warming, ambient: ambient ?? this.settings.ambient, drift: 0 };
  }
}
