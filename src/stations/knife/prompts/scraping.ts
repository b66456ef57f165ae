import type { Prompt } from '../../../prompts/prompt.ts';
import { countOf } from '../../../sim/items/item.ts';
import type { Percept } from '../../../sim/percept.ts';
import { cellsOf, worstOf } from '../glances.ts';
import { SCRAPED } from '../rules/causes.ts';
import { charOn } from '../rules/slices.ts';
import { FIERCE_SCRAPE, GENTLE_SCRAPE } from '../settings.ts';
import { SCRAPE_ANGLE } from '../state.ts';
import { FIND_ANOTHER } from './drawer.ts';
import { onSlice, tiltPrompt, type Work } from './work.ts';

/** The shares of char from which a slice looks mostly black, and at which it no longer looks black at all. */
const MOSTLY_BLACK = 0.6;
const LOOKS_SCRAPED = 0.08;
const STEEPEST_FOR_BROWN = 0.75;
/** A scrape at one black place goes this far either side of it, in grid widths. */
const SCRAPE_GRIDS = 0.2;

export const isScraped = ({ slice }: Work): boolean =>
  countOf(slice, SCRAPED) > 0 && charOn(slice) <= LOOKS_SCRAPED;

export function scrapePrompt(work: Work): Prompt {
  const { slice, knife, setup } = work;
  const isBlack = charOn(slice) >= MOSTLY_BLACK;
  if (setup.tool === null && knife.cutAngle < SCRAPE_ANGLE) return FIND_ANOTHER;
  if (knife.angle <= SCRAPE_ANGLE)
    return tiltPrompt(work, 'It has to scrape', isBlack ? FIERCE_SCRAPE : GENTLE_SCRAPE);
  if (!isBlack && knife.angle > STEEPEST_FOR_BROWN)
    return tiltPrompt(work, 'Brown shows', GENTLE_SCRAPE);
  return onSlice(slice, 'Scrape up and down wherever it is blackest', {
    does: 'tool',
    path({ items }: Percept) {
      const cells = cellsOf(items.find(({ id }) => id === slice.id)?.picture);
      const { x, y } = worstOf(cells, ({ value }) => value) ?? { x: 0.5, y: 0.5 };
      return [-1, 1, -1].map((way) => ({ x, y: y + way * SCRAPE_GRIDS }));
    },
  });
}
