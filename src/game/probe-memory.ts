import {
  allPending,
  type FieldBackend,
  mapPending,
  type Pending,
  type Prober,
} from '../engine/fields/backend.ts';
import {
  type Job,
  type Op,
  type Reduced,
  type ReductionName,
  writtenBy,
} from '../engine/fields/ops.ts';

/** Probes a surface only if an op has written it since it was last asked, so one at rest costs nothing. */
export class ProbeMemory implements Prober {
  readonly #backend: FieldBackend;
  /** By surface, and then by question. */
  readonly #answers: Map<string, Pending<unknown>>[];

  constructor(backend: FieldBackend) {
    this.#backend = backend;
    this.#answers = Array.from(
      { length: backend.capacity },
      () => new Map<string, Pending<unknown>>(),
    );
  }

  /** It must hear of every op that is run. */
  notice(op: Op): void {
    for (const surface of writtenBy(op)) this.#answers[surface]!.clear();
  }

  probe<Name extends ReductionName>(
    kernel: Name,
    jobs: readonly Job<Name>[],
  ): Pending<Reduced<Name>[]> {
    const questions = jobs.map((job) => ({
      job,
      key: kernel + JSON.stringify(job),
      known: this.#answers[job.surface]!,
    }));
    const open = questions.filter(({ key, known }) => !known.has(key));
    const asked = this.#backend.probe(
      kernel,
      open.map(({ job }) => job),
    );
    open.forEach(({ key, known }, index) => {
      const answer = mapPending(asked, (results) => results[index]);
      known.set(key, answer);
    });
    return allPending(questions.map(({ key, known }) => known.get(key) as Pending<Reduced<Name>>));
  }
}
