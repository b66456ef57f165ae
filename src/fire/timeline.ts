// One step, taken from each ignition or burn-out to the next. Between them all heat is steady, so
// every node follows a known curve, and the length of the step plays no part in the result.
import { sum } from '../engine/math/scalar.ts';
import { Agenda, type Change } from './agenda.ts';
import type { Bodies } from './bodies.ts';
import { Course } from './course.ts';
import type { FireEvent } from './events.ts';
import { explainHeating, explainSpread } from './explanation.ts';
import { PartCourse } from './part-course.ts';
import { type Arrival, reachOf } from './reach.ts';
import { wattsOf } from './rules.ts';
import { byName, type FireState } from './state.ts';

function inNameOrder<Kind extends Course>(courses: Kind[]): Kind[] {
  return courses.sort((first, second) => byName(first.node, second.node));
}

export class Timeline {
  /** One for each node that is awake or that heat has reached, by its index. */
  readonly courses = new Map<number, Course>();
  readonly #state: FireState;
  readonly #seconds: number;
  readonly #bodies: Bodies;
  /** Where each fire's heat is arriving. */
  readonly #reaches = new Map<Course, Arrival[]>();
  readonly #events: FireEvent[] = [];

  constructor(state: FireState, seconds: number, bodies: Bodies) {
    this.#state = state;
    this.#seconds = seconds;
    this.#bodies = bodies;
  }

  run(awake: Iterable<number>): FireEvent[] {
    const fires = [...awake]
      .map((index) => this.#courseOf(index))
      .filter(({ node }) => node.burning);
    // A sum's last bits depend on its order, so fires are always added up by name.
    for (const course of inNameOrder(fires)) this.#radiate({ course, time: 0 });

    const agenda = new Agenda(this.#seconds);
    for (const course of this.courses.values()) agenda.forecast(course);
    for (let changes = agenda.takeInstant(); changes.length > 0; changes = agenda.takeInstant()) {
      for (const course of this.#make(changes)) agenda.forecast(course);
    }

    const parts: PartCourse[] = [];
    for (const course of this.courses.values()) {
      course.advanceTo(this.#seconds);
      if (course instanceof PartCourse) parts.push(course);
    }
    for (const course of inNameOrder(parts)) course.handOver();
    return this.#events;
  }

  #courseOf(index: number): Course {
    let course = this.courses.get(index);
    if (course === undefined) {
      const { nodes, settings } = this.#state;
      const node = nodes[index]!;
      course =
        node.part === null
          ? new Course(index, node, settings)
          : new PartCourse(index, node, settings, this.#bodies, this.#seconds);
      this.courses.set(index, course);
    }
    return course;
  }

  /** Makes the changes of one instant, and returns the nodes whose forecasts they outdate. */
  #make(changes: readonly Change[]): Set<Course> {
    for (const { course, time } of changes) course.advanceTo(time);
    // All are made before any heat moves, so that none is given as the cause of another.
    const changed = inNameOrder(changes.map(({ course }) => course));
    for (const course of changed) {
      if (course.node.burning) this.#putOut(course);
      else this.#ignite(course);
    }
    const outdated = new Set(changed);
    for (const course of changes.flatMap((change) => this.#radiate(change))) {
      // Heat does not change when a fire will burn out.
      if (!course.node.burning) outdated.add(course);
    }
    return outdated;
  }

  #putOut(course: Course): void {
    this.#events.push({ kind: 'extinguished', node: course.index, reason: course.goOut() });
  }

  #ignite(course: Course): void {
    const { nodes } = this.#state;
    const { index, node, inflow } = course;
    course.catchFire();
    this.#events.push({ kind: 'ignition', node: index });
    const arrivals = [...inflow.arrivals()].sort(
      (first, second) =>
        second.watts - first.watts || byName(nodes[first.source]!, nodes[second.source]!),
    );
    const [strongest] = arrivals;
    if (strongest === undefined) {
      node.explanation = explainHeating(node);
    } else {
      const totalWatts = sum(arrivals.map(({ watts }) => watts));
      node.explanation = explainSpread(this.#state, strongest, totalWatts);
      this.#events.push({ kind: 'spread', node: index, from: strongest.source });
    }
  }

  /** Starts a fire's heat, or stops it if the fire is out, and returns the nodes that feel that. */
  #radiate({ course: fire, time }: Change): Course[] {
    const watts = wattsOf(fire.node, this.#state.settings);
    const isOn = watts > 0;
    const reach = isOn ? reachOf(this.#state, fire.index, watts) : (this.#reaches.get(fire) ?? []);
    if (isOn) this.#reaches.set(fire, reach);
    else this.#reaches.delete(fire);
    return reach.map((arrival) => {
      const course = this.#courseOf(arrival.node);
      course.advanceTo(time);
      if (isOn) course.inflow.add(arrival);
      else course.inflow.remove(arrival);
      return course;
    });
  }
}
