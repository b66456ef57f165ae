import type { Course } from './course.ts';
import { PriorityQueue } from './queue.ts';
import { byName } from './state.ts';

/**
 * Changes this close together are simultaneous, and one this soon after a step belongs to it, s.
 * Otherwise rounding, which differs with the step, would decide their order.
 */
const INSTANT = 1e-9;

/** A node catches or goes out, this many seconds into the step. */
export interface Change {
  readonly course: Course;
  readonly time: number;
}

/** The changes that are due within one step, earliest first. */
export class Agenda {
  readonly #seconds: number;
  /** Each node's latest forecast. Any other in the queue is out of date. */
  readonly #due = new Map<Course, Change>();
  readonly #queue = new PriorityQueue<Change>(
    (first, second) => first.time - second.time || byName(first.course.node, second.course.node),
  );

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  /** Notes a node's next change, in place of any that was noted before. */
  forecast(course: Course): void {
    const time = course.nextChange();
    if (time <= this.#seconds + INSTANT) {
      const change = { course, time: Math.min(time, this.#seconds) };
      this.#due.set(course, change);
      this.#queue.push(change);
    } else {
      this.#due.delete(course);
    }
  }

  /** Removes and returns the changes of the next instant. There are none once the step is over. */
  takeInstant(): Change[] {
    const changes: Change[] = [];
    for (let next = this.#queue.peek(); next !== undefined; next = this.#queue.peek()) {
      if (next.time > (changes[0] ?? next).time + INSTANT) break;
      this.#queue.pop();
      if (this.#due.get(next.course) === next) changes.push(next);
    }
    return changes;
  }
}
