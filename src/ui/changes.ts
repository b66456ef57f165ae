/** Whether a change may take the kitchen, which it may not once a later one has. */
export type Claim = () => boolean;

/** All that may put another cook in the kitchen, and first waits for a download, a file or a seek. */
export class Changes {
  #asked = 0;
  #claimed = 0;
  #underWay = 0;
  readonly #waiting: (() => void)[] = [];

  /** Taken when a change is asked for, and called after each wait, so that a slow one undoes no later one. */
  nextClaim(): Claim {
    const place = ++this.#asked;
    return () => (this.#claimed = Math.max(this.#claimed, place)) === place;
  }

  /** Holds back the jobs of `whenMade` until this has been made, or has failed. */
  follow<Result>(change: Promise<Result>): Promise<Result> {
    this.#underWay++;
    return change.finally(() => {
      if (--this.#underWay === 0) for (const start of this.#waiting.splice(0)) start();
    });
  }

  /** Starts `job` at once if no change is under way. Jobs start in the order of asking. */
  whenMade<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const run = async (): Promise<Result> => job();
    if (this.#underWay === 0) return run();
    return new Promise((resolve) => this.#waiting.push(() => resolve(run())));
  }
}
