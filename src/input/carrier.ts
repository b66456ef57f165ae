import { PICK_UP } from '../content/keys.ts';
import type { Point } from '../engine/math/geometry.ts';
import type { Carrying, Load, Option } from '../game/carrying.ts';
import type { Caution } from './caution.ts';
import type { Kitchen } from './kitchen.ts';

const CURSOR_STEPS: Readonly<Record<string, readonly [cells: number, rows: number]>> = {
  arrowleft: [-1, 0],
  arrowup: [0, -1],
  arrowright: [1, 0],
  arrowdown: [0, 1],
};
/** A door may open, or a pan fill, while the load is in the air. */
const REFRESH_TICKS = 20;

/** Holds what has been picked up, for every device, until it is put somewhere. */
export class Carrier {
  /** What a prompt asks to be carried, and where to. The cursor starts on those. */
  suggestion: { readonly hotspot: string; readonly to?: string } | null = null;
  /** How many options the cursor passes going up or down. */
  rowLength = 1;
  readonly #kitchen: Kitchen;
  readonly #caution: Caution;
  readonly #shown: { value: Carrying | null };
  #ticks = 0;

  constructor(kitchen: Kitchen, caution: Caution, shown: { value: Carrying | null }) {
    this.#kitchen = kitchen;
    this.#caution = caution;
    this.#shown = shown;
  }

  get carrying(): Carrying | null {
    return this.#shown.value;
  }

  /** Asks what is to be picked up, unless there is only one thing. False if there is none. */
  open(): boolean {
    const { loads: all, focus, buttons } = this.#kitchen.controls();
    const loads = all.filter(({ isUnlisted }) => !isUnlisted);
    if (loads.length === 1) this.lift(loads[0]!);
    if (loads.length <= 1) return loads.length === 1;
    const options = loads.map((load) => ({ label: load.label, load }));
    const suggested = loads.findIndex(({ hotspot }) => hotspot === this.suggestion?.hotspot);
    // Among many stations, it is most likely the newest thing at this one.
    const atHand =
      buttons.ways.length > 0 ? loads.findLastIndex(({ station }) => station === focus) : 0;
    const cursor = suggested < 0 ? Math.max(atHand, 0) : suggested;
    this.#shown.value = { load: null, options, cursor, pointer: null };
    return true;
  }

  lift(load: Load, pointer: Point | null = null): void {
    const options = this.#kitchen.optionsFor(load);
    const to = this.suggestion?.hotspot === load.hotspot && this.suggestion.to;
    const best =
      options.find(({ slot }) => to && slot === to) ??
      options.find(({ refusal, warning }) => !refusal && !warning);
    const cursor = pointer ? null : Math.max(0, options.indexOf(best!));
    this.#shown.value = { load, options, cursor, pointer };
  }

  /** Moves the cursor, and the load if it is being dragged. */
  point(cursor: number | null, pointer: Point | null = null): void {
    this.#shown.value &&= { ...this.#shown.value, cursor, pointer };
  }

  /** False if nothing was done. An option with a warning leaves the strip open on it. */
  choose(option: Option): boolean {
    const { label, load, commands = [], warning } = option;
    if (load) {
      this.lift(load);
      return false;
    }
    if (!this.#caution.allows(label, () => (this.carrying ? warning : undefined))) {
      this.point(this.carrying!.options.findIndex((each) => each.label === label));
      return false;
    }
    this.cancel();
    for (const command of commands) this.#kitchen.send(command);
    return true;
  }

  cancel(): void {
    this.#shown.value = null;
  }

  /** True when the key was for carrying. */
  press(role: string, repeat: boolean): boolean {
    if (!this.carrying) return role === PICK_UP && !repeat && this.open();
    const { options, cursor, pointer } = this.carrying;
    const [cells, rows] = CURSOR_STEPS[role] ?? [0, 0];
    const step = cells + rows * (this.rowLength < options.length ? this.rowLength : 1);
    const index = role === 'enter' || role === ' ' ? cursor : Number(role) - 1;
    const option = options[index ?? -1];
    if (step) this.point(((cursor ?? 0) + step + options.length) % options.length, pointer);
    else if (repeat) return Boolean(option);
    else if (role === 'escape' || role === PICK_UP) this.cancel();
    else if (option) this.choose(option);
    else return /^\d$/.test(role);
    return true;
  }

  tick(): void {
    const { carrying } = this;
    if (!carrying?.load || ++this.#ticks % REFRESH_TICKS !== 0) return;
    const fresh = this.#kitchen.optionsFor(carrying.load);
    // Each keeps its place, whatever has become of it.
    const options = carrying.options.map(
      (old) =>
        fresh.find(({ slot, label }) => (slot ? slot === old.slot : label === old.label)) ?? {
          ...old,
          refusal: old.refusal ?? 'It cannot go there now.',
        },
    );
    this.#shown.value = { ...carrying, options };
  }
}
