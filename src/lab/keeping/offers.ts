import { signal } from '@preact/signals';

import { ifGiven } from '../../browser/optional.ts';
import { type LabWork, labWorkOf, readLabCook } from '../../formats/lab-work.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { isSameData } from '../../formats/text/key-order.ts';
import type { Timeline } from '../time/timeline.ts';
import type { Asides } from './asides.ts';
import { isLabLink, openLabLink } from './lab-link.ts';
import type { Work } from './work.ts';

export interface Offer {
  readonly work: LabWork;
  /** Of work that was set aside here. A link has none. */
  readonly key?: string;
}

function notIn<Edit>(
  edits: Record<string, Edit>,
  others: Record<string, Edit>,
): Record<string, Edit> {
  return Object.fromEntries(
    Object.entries(edits).filter(([name, edit]) => !isSameData(edit, others[name])),
  );
}

/** Work from a link, or from earlier, of which nothing runs until it has been seen and accepted. */
export class Offers {
  readonly shown = signal<Offer | undefined>(undefined);
  readonly failure = signal('');
  readonly #work: Work;
  readonly #asides: Asides;
  readonly #timeline: Timeline;

  constructor(work: Work, asides: Asides, timeline: Timeline) {
    this.#work = work;
    this.#asides = asides;
    this.#timeline = timeline;
  }

  /** A link in the address now, or pasted there later. */
  async watchAddress(): Promise<void> {
    addEventListener('hashchange', () => void this.#readAddress());
    await this.#readAddress();
  }

  close(): void {
    this.shown.value = undefined;
    if (!isLabLink(location.hash)) return;
    ifGiven(() => history.replaceState(history.state, '', location.pathname + location.search));
  }

  /** What is in the lab afterwards, and what of the lab's own has had to make room for it. */
  outcomeOf({ work, key }: Offer): { readonly edits: LabWork; readonly displaced: LabWork } {
    const own = this.#work.edits.value;
    // A link is of a whole lab. What was set aside joins the edits that have been made since.
    const staying = key === undefined ? labWorkOf({}) : own;
    const shaders = { ...staying.shaders, ...work.shaders };
    const tuning = { ...staying.tuning, ...work.tuning };
    return {
      edits: labWorkOf({ shaders, tuning }),
      displaced: labWorkOf({
        shaders: notIn(own.shaders, shaders),
        tuning: notIn(own.tuning, tuning),
      }),
    };
  }

  async accept(offer: Offer): Promise<void> {
    const { work, key } = offer;
    const { edits, displaced } = this.outcomeOf(offer);
    this.close();
    this.failure.value = '';
    try {
      const swapped = this.#work.takeUpEdits(edits);
      this.#asides.add(displaced, 'replaced');
      if (key) this.#asides.remove(key);
      await swapped;
      if (work.cook) await this.#work.takeUpCook(readLabCook(work.cook));
      else await this.#timeline.seek(this.#timeline.tick);
    } catch (error) {
      this.failure.value = `not all of that could be taken up: ${messageOf(error)}`;
    }
  }

  async #readAddress(): Promise<void> {
    if (!isLabLink(location.hash)) return;
    this.failure.value = '';
    try {
      this.shown.value = { work: await openLabLink(location.hash) };
    } catch (error) {
      this.failure.value = `that lab link cannot be opened: ${messageOf(error)}`;
    }
  }
}
