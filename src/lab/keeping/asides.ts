// Edits that are not in the lab now, and wait in the browser until they are taken up or thrown away.
import { signal } from '@preact/signals';

import { ifAnswered, ifGiven } from '../../browser/optional.ts';
import { wentThrough } from '../../career/shelf.ts';
import { hasEdits, type LabWork, readLabWork } from '../../formats/lab-work.ts';

const KEY = 'toastsim.lab-aside.';
const LOCKS_WAIT_MS = 1000;

export type Why = NonNullable<LabWork['aside']>['why'];

export interface Aside {
  readonly key: string;
  readonly work: LabWork;
}

function newAsideKey(): string {
  return `${KEY}${Date.now()}.${Math.random().toString(36).slice(2)}`;
}

/** What cannot be read is from a newer version, and is left for that. */
function storedAsides(): Aside[] {
  const keys = ifGiven(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(KEY))
    .flatMap(
      (key) =>
        ifGiven(() => ({ key, work: readLabWork(localStorage.getItem(key), 'lab work') })) ?? [],
    );
}

export class Asides {
  /** The newest first. */
  readonly waiting = signal<readonly Aside[]>([]);
  /** Those that the browser had no room for. */
  readonly unwritten = signal<readonly Aside[]>([]);
  /** Where this page's own edits are, for when its tab has been closed. */
  readonly ownKey = newAsideKey();

  constructor() {
    // A lock lasts as long as its page, which tells other pages that those edits are still in hand.
    void ifGiven(() =>
      navigator.locks.request(this.ownKey, () => new Promise(() => {})).catch(() => {}),
    );
    addEventListener('focus', () => void this.refresh());
  }

  add(work: LabWork, why: Why): void {
    if (!hasEdits(work)) return;
    const aside = { key: newAsideKey(), work: { ...work, aside: { why, atMs: Date.now() } } };
    if (!wentThrough(() => localStorage.setItem(aside.key, JSON.stringify(aside.work))))
      this.unwritten.value = [...this.unwritten.value, aside];
    void this.refresh();
  }

  /** Says whether they would outlast the tab. */
  keepOwn(work: LabWork): boolean {
    const text = JSON.stringify({ ...work, aside: { why: 'closed', atMs: Date.now() } });
    if (hasEdits(work)) return wentThrough(() => localStorage.setItem(this.ownKey, text));
    wentThrough(() => localStorage.removeItem(this.ownKey));
    return true;
  }

  remove(key: string): void {
    wentThrough(() => localStorage.removeItem(key));
    this.unwritten.value = this.unwritten.value.filter((aside) => aside.key !== key);
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const locks = await ifAnswered(LOCKS_WAIT_MS, () => navigator.locks.query());
    const inHand = [this.ownKey, ...(locks?.held ?? []).map(({ name }) => name)];
    this.waiting.value = [...storedAsides(), ...this.unwritten.value]
      .filter(({ key }) => !inHand.includes(key))
      .toSorted((first, second) => (second.work.aside?.atMs ?? 0) - (first.work.aside?.atMs ?? 0));
  }
}
