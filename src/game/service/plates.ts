// A morning's plates are judged as they go out. The rules never hear the verdict, so nothing waits for it.
import { awaiting, type FieldBackend, type Pending, ready } from '../../engine/fields/backend.ts';
import type { FacePicture } from '../../scoring/finding.ts';
import type { Verdict } from '../../scoring/judge.ts';
import { surfacesOwnedBy } from '../../sim/items/making.ts';
import { ticketOf } from '../../sim/service/rail.ts';
import type { Departure } from '../../sim/state.ts';
import { surfacesOf } from '../../sim/surfaces.ts';
import type { DayScene } from '../plan.ts';
import type { PlateResult } from '../result.ts';
import type { WordsOf } from '../findings.ts';

export interface PlateVerdict {
  readonly ticket: number;
  readonly result: PlateResult;
  readonly maps: Verdict['maps'];
  /** The upper face of each piece, lowest first, and whether it lies on the one before. */
  readonly pieces: readonly { readonly face: FacePicture; readonly isOnTop: boolean }[];
}

export function worstOf(plates: readonly PlateVerdict[]): PlateVerdict {
  return plates.reduce((low, each) => (each.result.score < low.result.score ? each : low));
}

/** The judge's lines are a later download, so whoever makes this says how to reach him. */
export type PlateJudge = (
  ticket: number,
  scene: DayScene,
  wordsOf: WordsOf,
) => Promise<PlateVerdict>;

export class Plates {
  readonly #judge: PlateJudge;
  /** In the order in which they went. */
  readonly #verdicts: Pending<PlateVerdict>[];

  constructor(judge: PlateJudge, judged: readonly PlateVerdict[] = []) {
    this.#judge = judge;
    this.#verdicts = judged.map(ready);
  }

  /** Those that the judge has got to. */
  get judged(): PlateVerdict[] {
    return this.#verdicts.flatMap(({ value }) => value ?? []);
  }

  /** Called after each tick's ops have been run. */
  notice(scene: DayScene, backend: FieldBackend): void {
    for (const departure of scene.kitchen.rail?.departures.slice(this.#verdicts.length) ?? [])
      this.#verdicts.push(awaiting(this.#verdictOn(departure, scene, backend)));
  }

  /** The backend must be flushed. */
  all(): Promise<PlateVerdict[]> {
    return Promise.all(this.#verdicts.map(({ arrived }) => arrived));
  }

  async #verdictOn(
    { ticket, isServed }: Departure,
    live: DayScene,
    backend: FieldBackend,
  ): Promise<PlateVerdict> {
    const scene = { kitchen: structuredClone(live.kitchen), setup: live.setup };
    const others = scene.kitchen.items.filter((item) => ticketOf(item, scene) !== ticket);
    const theirs = new Set(others.flatMap(surfacesOwnedBy));
    const handles = surfacesOf(scene.kitchen).filter((handle) => isServed && !theirs.has(handle));
    const words = await backend.readInPassing(handles);
    return this.#judge(ticket, scene, (surface) => words[handles.indexOf(surface)]!);
  }
}
