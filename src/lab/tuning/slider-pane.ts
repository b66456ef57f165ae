// A Tweakpane with a slider for every number in the tuning, in folders by its dotted path.
// There are thousands, so a folder gets its contents when it is first opened.
import { type BladeApi, type FolderApi, Pane } from 'tweakpane';

import { type Tunable, tunablesOf } from '../../content/tuning-ranges.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { brief, matchesSearch } from '../widgets/format.ts';
import type { LiveTuning } from './live-tuning.ts';

/** A dragged slider gives sixteen digits, which nobody means. */
const KEPT_DIGITS = 6;
/** A filter that finds more, as a search's first letter does, leaves the folders as they are. */
const MOST_UNFOLDED = 300;

export interface SliderFilter {
  readonly search: string;
  readonly changedOnly: boolean;
}

interface Row {
  readonly tunable: Tunable;
  readonly blade: BladeApi & { refresh(): void };
  readonly shown: { value: number };
}

/** The folders that these lie in, such as "foods." and "foods.white.", each before those inside it. */
function branchesOf(tunables: readonly Tunable[]): Set<string> {
  return new Set(
    tunables.flatMap(({ path }) =>
      Array.from(path.matchAll(/\./g), ({ index }) => path.slice(0, index + 1)),
    ),
  );
}

export class SliderPane {
  readonly #pane: Pane;
  readonly #tuning: LiveTuning;
  readonly #folders = new Map<string, FolderApi>();
  readonly #rows: Row[] = [];
  readonly #tunables: readonly Tunable[];
  readonly #filled = new Set<FolderApi>();
  /** By the last filter. */
  #found: readonly Tunable[];
  /** Tweakpane reports a refresh as it does a drag. */
  #refreshing = false;

  constructor(container: HTMLElement, tuning: LiveTuning) {
    this.#pane = new Pane({ container });
    this.#tuning = tuning;
    this.#found = this.#tunables = tunablesOf(tuning.defaults.peek());
    this.#fill(this.#pane, '');
    this.#open([...this.#folders.keys()][0]!);
  }

  /** Brings the sliders into line with the tuning. */
  #refresh(): void {
    const changes = this.#tuning.changes.peek();
    this.#refreshing = true;
    for (const { tunable, blade, shown } of this.#rows) {
      shown.value = changes[tunable.path] ?? tunable.value;
      blade.refresh();
      blade.element.toggleAttribute('data-changed', tunable.path in changes);
    }
    this.#refreshing = false;
  }

  /** Those that the filter finds, at their present values. */
  show({ search, changedOnly }: SliderFilter): void {
    const changes = this.#tuning.changes.peek();
    this.#found = this.#tunables.filter(
      ({ path }) => matchesSearch(path, search) && (!changedOnly || path in changes),
    );
    if (this.#found.length <= MOST_UNFOLDED)
      for (const branch of branchesOf(this.#found)) this.#open(branch);
    this.#showFound();
  }

  dispose(): void {
    this.#pane.dispose();
  }

  #showFound(): void {
    const [found, branches] = [new Set(this.#found), branchesOf(this.#found)];
    for (const { tunable, blade } of this.#rows) blade.hidden = !found.has(tunable);
    for (const [branch, folder] of this.#folders) folder.hidden = !branches.has(branch);
    this.#refresh();
  }

  #open(branch: string): void {
    const folder = this.#folders.get(branch)!;
    this.#fill(folder, branch);
    folder.expanded = true;
  }

  /** False if it had its contents already. */
  #fill(folder: FolderApi, branch: string): boolean {
    if (this.#filled.has(folder)) return false;
    this.#filled.add(folder);
    for (const tunable of this.#tunables.filter(({ path }) => path.startsWith(branch))) {
      const [key, ...deeper] = tunable.path.slice(branch.length).split('.');
      const inner = `${branch}${key}.`;
      if (deeper.length === 0) this.#rows.push(this.#addRow(folder, tunable));
      else if (!this.#folders.has(inner)) {
        const added = folder.addFolder({ title: key!, expanded: false });
        added.on('fold', () => this.#fill(added, inner) && this.#showFound());
        this.#folders.set(inner, added);
      }
    }
    return true;
  }

  #addRow(folder: FolderApi, tunable: Tunable): Row {
    const { path, value, range } = tunable;
    const shown = { value };
    const blade = folder.addBinding(shown, 'value', {
      label: path.split('.').at(-1),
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
