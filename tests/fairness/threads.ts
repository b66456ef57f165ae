import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';

/** Runs the script at `url` again on every core, with `data`, and hears what each thread gives. */
export async function onAllCores(url, data, hear) {
  const shared = { data, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const threads = Array.from({ length: availableParallelism() }, () =>
    new Worker(new URL(url), { workerData: shared }).on('message', hear),
  );
  await Promise.all(threads.map((thread) => once(thread, 'exit')));
}

/** In such a thread. They share one counter, so each takes the next job that nobody has. */
export async function takeTurns(jobsFor, work) {
  const jobs = jobsFor(workerData.data);
  for (let job; (job = jobs[Atomics.add(workerData.taken, 0, 1)]);)
    parentPort.postMessage(await work(job));
}
