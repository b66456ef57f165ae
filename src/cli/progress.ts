const CLEAR_LINE = '\r\x1b[K';

/** Shows how far some work has got on a line of standard error, if that is a terminal, and wipes it after. */
export async function withProgress<Result>(
  label: string,
  work: (report: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let shown = '';
  function show(text: string): void {
    if (stderr.isTTY && text !== shown) stderr.write(CLEAR_LINE + text);
    shown = text;
  }
  try {
    return await work((share) => show(`${label} ${Math.floor(100 * share)}%`));
  } finally {
    show('');
  }
}
