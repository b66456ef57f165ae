import { AxeBuilder } from '@axe-core/playwright';

const SMALLEST_TARGET = 44;

const FLOATING =
  '.ticket, .free-card, .pointer p, .captions p, .cells:not([hidden]) > *, .lesson > *, .menu button, .peeks figure, .viewer, .scorecard';
/** In pixels. Paper hangs a little crooked, which widens its box. */
const GRAZE = 4;

/** Whatever lies over the scene and also over something else, or over the edge of the screen. */
export function overlaps(page) {
  return page.locator(FLOATING).evaluateAll((parts, graze) => {
    const nameOf = (part) => part.textContent.slice(0, 20);
    return parts.flatMap((part, index) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        return `${nameOf(part)} is cut off`;
      return parts.slice(index + 1).flatMap((other) => {
        const box = other.getBoundingClientRect();
        const across = Math.min(right, box.right) - Math.max(left, box.left);
        const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
        return Math.min(across, down) > graze ? `${nameOf(part)} meets ${nameOf(other)}` : [];
      });
    });
  }, GRAZE);
}

/** What axe holds to be serious or worse, any control that is too small, and anything out of place. */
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
  return [...serious, ...awkward, ...(await overlaps(page))];
}
