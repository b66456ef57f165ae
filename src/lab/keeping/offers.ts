import { signal } from '@preact/signals';

import { ifGiven } from '../../browser/optional.ts';
import { editsNotIn, type LabWork, labWorkOf, readLabCook } from '../../formats/lab-work.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import type { Timeline } from '../time/timeline.ts';
import type { Asides, Why } from './asides.ts';
import { isLabLink, openLabLink } from './lab-link.ts';
import type { Work } from './work.ts';

export interface Offer {
  readonly work: LabWork;
  /** Of work that was set aside here. A link has none. */
  readonly key?: string;
}

/** Work from a link, or from earlier, of which nothing runs until it has been seen and accepted. */
export class Offers {
  readonly shown = signal<Offer | undefined>(undefined);
  /** The last link that was opened, until it is run. It is no longer in the address. */
  readonly link = signal<Offer | undefined>(undefined);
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
    if (key !== undefined) return this.#work.joinedWith(work);
    // A link is of a whole lab, so it takes the place of every edit.
    const edits = labWorkOf({ shaders: work.shaders, tuning: work.tuning });
    return { edits, displaced: editsNotIn(this.#work.edits.value, edits) };
  }

  /** For a change that replaces many edits at a stroke. They can be taken up again. */
  settingAside(why: Why, change: () => void): void {
    const before = this.#work.edits.value;
    change();
    this.#asides.add(editsNotIn(before, this.#work.edits.value), why);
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
      else this.link.value = undefined;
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
      this.shown.value = this.link.value = { work: await openLabLink(location.hash) };
    } catch (error) {
      this.failure.value = `that lab link cannot be opened: ${messageOf(error)}`;
    }
  }
}
