// Works any screen with four directions and one button, by moving the page's own focus.
import { focusable, type FocusableElement } from 'tabbable';

import type { Point } from '../engine/math/geometry.ts';

/** How much worse a pixel off to the side is than a pixel further on. */
const SIDEWAYS_COST = 3;
/** Controls that the pad has buttons of its own for. */
const PASSED_OVER = '[data-pad-skips]';
/** The ring goes on to the buttons that this one shows. */
const UNFOLDS = '[data-folds][aria-expanded=false]';
const DIMMED = '[aria-disabled=true]';
/** Where the ring would rather rest, best first. */
const RESTS = ['.main', `.actions button:not(${DIMMED})`, 'button', '*'];

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);
}

/** More than Tab reaches, which passes over all but one of a row of radio buttons. */
function stops(): FocusableElement[] {
  return focusable(openDialog() ?? document.body).filter((stop) => !stop.closest(PASSED_OVER));
}

/** How far `to` is from `from` going that way, with y up. Infinite if it does not lie that way. */
export function costOfStep(from: DOMRect, to: DOMRect, way: Point): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const ahead = Math.min(
    way.x * (to.left - from.left) - way.y * (to.top - from.top),
    way.x * (to.right - from.right) - way.y * (to.bottom - from.bottom),
  );
  if (ahead <= 0) return Infinity;
  return way.x === 0 ? gapY + SIDEWAYS_COST * gapX : gapX + SIDEWAYS_COST * gapY;
}

function announceChange(control: Element): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Left and right belong to a slider or a list. False for anything else. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLInputElement && control.matches('[type=range], [type=number]')) {
    control.stepUp(step);
  } else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else {
    return false;
  }
  announceChange(control);
  return true;
}

/** Rests on a screen's main button until the player moves it or presses, and then stays put. */
export class FocusRing {
  #chosen: Element | null = null;
  /** Whether it was dimmed when it was chosen. The ring leaves one that dims beneath it. */
  #wasDimmed = false;

  /** Call it often: buttons light and dim as the food cooks. */
  settle(): void {
    const { activeElement } = document;
    const isDimmed = Boolean(this.#chosen?.matches(DIMMED));
    if (isDimmed && !this.#wasDimmed) this.#choose(null);
    this.#wasDimmed &&= isDimmed;
    if (activeElement === this.#chosen && activeElement?.getClientRects().length) return;
    const all = stops();
    const [best] = RESTS.flatMap((rest) => all.filter((stop) => stop.matches(rest)));
    best?.focus();
  }

  move(way: Point): void {
    const current = document.activeElement!;
    this.#choose(current);
    if (way.x !== 0 && adjust(current, way.x)) return;
    const from = current.getBoundingClientRect();
    const [nearest] = stops()
      .map((stop) => ({ stop, cost: costOfStep(from, stop.getBoundingClientRect(), way) }))
      .filter(({ cost }) => cost < Infinity)
      .toSorted((a, b) => a.cost - b.cost);
    if (!nearest) return;
    nearest.stop.focus();
    this.#choose(nearest.stop);
  }

  press(): void {
    const current = document.activeElement;
    this.#choose(current?.matches(UNFOLDS) ? null : current);
    if (current instanceof HTMLSelectElement) adjust(current, 1);
    else if (current instanceof HTMLElement) current.click();
  }

  /** Goes to the next or the last page of a dialog that has pages. */
  turnPage(step: number): void {
    const tabs = [...(openDialog()?.querySelectorAll<HTMLElement>('nav button') ?? [])];
    const current = tabs.findIndex((tab) => tab.matches('[aria-current]'));
    const tab = tabs.at((current + step) % tabs.length);
    tab?.focus();
    if (tab) this.press();
  }

  /** Folds the list that the ring is in, or else closes the dialog. */
  back(): void {
    const summary = document.activeElement?.closest('details[open]')?.querySelector('summary');
    const unfolder = summary ?? document.querySelector<HTMLElement>('[aria-expanded=true]');
    if (!unfolder || (openDialog() && !summary)) return openDialog()?.close();
    unfolder.focus();
    this.press();
  }

  /** Scrolls whatever the ring is in. */
  scroll(pixels: number): void {
    for (let box = document.activeElement; box; box = box.parentElement) {
      const scrolls = [box, ...box.children].find(
        (each) =>
          each.scrollHeight > each.clientHeight && getComputedStyle(each).overflowY === 'auto',
      );
      if (scrolls) return scrolls.scrollBy(0, pixels);
    }
  }

  #choose(control: Element | null): void {
    this.#chosen = control;
    this.#wasDimmed = Boolean(control?.matches(DIMMED));
  }
}
