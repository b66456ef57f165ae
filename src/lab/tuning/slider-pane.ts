// A Tweakpane with a slider for every number in the tuning, in folders by its dotted path.
import { type BladeApi, type FolderApi, Pane } from 'tweakpane';

import { type Tunable, tunablesOf } from '../../content/tuning-ranges.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { brief, matchesSearch } from '../widgets/format.ts';
import type { LiveTuning } from './live-tuning.ts';

/** A dragged slider gives sixteen digits, which nobody means. */
const KEPT_DIGITS = 6;

export interface SliderFilter {
  readonly search: string;
  readonly changedOnly: boolean;
}

interface Row {
  readonly tunable: Tunable;
  readonly blade: BladeApi & { refresh(): void };
  readonly shown: { value: number };
}

export class SliderPane {
  readonly #pane: Pane;
  readonly #tuning: LiveTuning;
  readonly #folders = new Map<string, FolderApi>();
  readonly #rows: Row[];
  /** Tweakpane reports a refresh as it does a drag. */
  #refreshing = false;

  constructor(container: HTMLElement, tuning: LiveTuning) {
    this.#pane = new Pane({ container });
    this.#tuning = tuning;
    this.#rows = tunablesOf(tuning.defaults.peek()).map((tunable) => this.#addRow(tunable));
  }

  /** Brings the sliders into line with the tuning. */
  refresh(): void {
    const changes = this.#tuning.changes.peek();
    this.#refreshing = true;
    for (const { tunable, blade, shown } of this.#rows) {
      shown.value = changes[tunable.path] ?? tunable.value;
      blade.refresh();
      blade.element.toggleAttribute('data-changed', tunable.path in changes);
    }
    this.#refreshing = false;
  }

  filter({ search, changedOnly }: SliderFilter): void {
    const changes = this.#tuning.changes.peek();
    for (const { tunable, blade } of this.#rows) {
      const { path } = tunable;
      blade.hidden = !matchesSearch(path, search) || (changedOnly && !(path in changes));
    }
    const found = this.#rows.filter(({ blade }) => !blade.hidden);
    for (const [branch, folder] of this.#folders) {
      folder.hidden = !found.some(({ tunable }) => tunable.path.startsWith(`${branch}.`));
      if (!folder.hidden && (changedOnly || search.trim())) folder.expanded = true;
    }
  }

  dispose(): void {
    this.#pane.dispose();
  }

  #folderFor(keys: readonly string[]): FolderApi {
    if (keys.length === 0) return this.#pane;
    const branch = keys.join('.');
    if (!this.#folders.has(branch)) {
      const parent = this.#folderFor(keys.slice(0, -1));
      const expanded = this.#folders.size === 0;
      this.#folders.set(branch, parent.addFolder({ title: keys.at(-1)!, expanded }));
    }
    return this.#folders.get(branch)!;
  }

  #addRow(tunable: Tunable): Row {
    const { path, value, range } = tunable;
    const keys = path.split('.');
    const shown = { value };
    const blade = this.#folderFor(keys.slice(0, -1)).addBinding(shown, 'value', {
      label: keys.at(-1),
      min: range.min,
      max: range.max,
      format: (number: number) => brief(number, KEPT_DIGITS),
      ...(range.whole ? { step: 1 } : {}),
    });
    blade.on('change', (event) => {
      if (this.#refreshing) return;
      const tidy = Number(event.value.toPrecision(KEPT_DIGITS));
      this.#tuning.set(path, clamp(tidy, range.min, range.max));
    });
    blade.element.dataset.path = path;
    blade.element.title = `${path}, by default ${value}, and held to ${brief(range.min, KEPT_DIGITS)}..${brief(range.max, KEPT_DIGITS)}`;
    blade.element.querySelector('input')!.ariaLabel = path;
    blade.element.append(this.#resetButton(path));
    return { tunable, blade, shown };
  }

  #resetButton(path: string): HTMLButtonElement {
    const button = document.createElement('button');
    button.className = 'reset';
    button.textContent = '↺';
    button.ariaLabel = `Reset ${path}`;
    button.addEventListener('click', () => this.#tuning.reset(path));
    return button;
  }
}
