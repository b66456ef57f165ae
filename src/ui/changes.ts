/**
 * All that may put another cook in the kitchen. A change often waits for a download or a file, so
 * they are made one at a time, or a slow one would undo a later one.
 */
export class Changes {
  /** Undefined while none is waiting or being made. It never rejects. */
  #last: Promise<void> | undefined;

  /** A change may ask for another, but would wait for ever if it awaited that. */
  make(change: () => Promise<void>): Promise<void> {
    const made = Promise.resolve(this.#last).then(change);
    const end = (): void => {
      if (this.#last === ended) this.#last = undefined;
    };
    const ended: Promise<void> = made.then(end, end);
    this.#last = ended;
    return made;
  }

  /** Runs `job` at once if no change is to come, and otherwise after them all. Jobs keep their order. */
  whenMade<Result>(job: () => Result | Promise<Result>): Result | Promise<Result> {
    return this.#last ? this.#last.then(() => this.whenMade(job)) : job();
  }
}
