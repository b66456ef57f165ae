/** Runs the interpreter's work to its end, with no pause. */
export function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
