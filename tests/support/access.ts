import { AxeBuilder } from '@axe-core/playwright';

const SMALLEST_TARGET = 44;

/** What axe holds to be serious or worse, and any control that is too small or off the side of the screen. */
export async function accessFaults(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  const awkward = await page.evaluate((smallest) => {
    const screen = document.querySelector('dialog:modal') ?? document;
    return [...screen.querySelectorAll('button, a, summary, input, select')]
      .filter((control) => control.checkVisibility())
      .flatMap((control) => {
        // A press on a label works its checkbox, but not its slider.
        const target =
          (control.matches('[type=checkbox], [type=radio], [type=file]') && control.labels[0]) ||
          control;
        const { left, right, width, height } = target.getBoundingClientRect();
        const fits =
          Math.round(Math.min(width, height)) >= smallest && left >= 0 && right <= innerWidth;
        return fits ? [] : `${width}×${height} at ${left}: ${control.outerHTML.slice(0, 120)}`;
      });
  }, SMALLEST_TARGET);
  return [...serious, ...awkward];
}
