/** A window taken to another screen keeps its size and changes its pixels, which no observer reports. */
function watchPixelRatio(onChange: () => void): void {
  const changed = (): void => {
    watchPixelRatio(onChange);
    onChange();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    once: true,
  });
}

export function watchSize(element: Element, onChange: () => void): void {
  new ResizeObserver(onChange).observe(element);
  watchPixelRatio(onChange);
}
