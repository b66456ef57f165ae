// Ways to share one thread, and one backend, with a game that is running.

/** Runs `job` one call at a time. Calls made while it runs share a single further run. */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= running.then(() => {
      next = undefined;
      return job();
    });
    running = next.catch(() => {});
    return next;
  };
}

/** Lets the page draw and hear its user. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
