// Which ticks of a cook a time-lapse shows. It knows no clock and no renderer.
import { sum } from '../../../engine/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../../sim/clock.ts';

/** A tick at which something was going on. */
export interface Moment {
  readonly tick: number;
  /** The station that the cook was looking at. */
  readonly focus: string;
  /** Whether that station held any. */
  readonly hasFood: boolean;
}

/** Ticks at one station, in order, which are shown without a cut. */
export interface Take {
  readonly focus: string;
  readonly ticks: readonly number[];
}

/** So that in a clip each lasts most of a second at least, however often the cook looked about. */
export const MOST_TAKES = 7;
/** Of the frames, the share that goes equally to the takes. The rest goes by their lengths. */
const EQUAL_SHARE = 0.75;
/** A shorter look is on the way to somewhere else. */
const GLANCE_TICKS = 2 * TICKS_PER_SECOND;
/** A take starts once its food has arrived, since the camera stands well back for a journey. */
const ARRIVAL = { ticks: 3 * TICKS_PER_SECOND, mostShare: 0.25 };

/** An empty pan is left out, unless most of the look was without food, as the lighting of a fire is. */
function takeOf(look: readonly Moment[], index: number): Take {
  const withFood = look.filter(({ hasFood }) => hasFood);
  const shown = 2 * withFood.length >= look.length ? withFood : look;
  const arriving = index === 0 ? 0 : Math.min(ARRIVAL.ticks, ARRIVAL.mostShare * shown.length);
  return { focus: look[0]!.focus, ticks: shown.slice(arriving).map(({ tick }) => tick) };
}

function takesOf(moments: readonly Moment[]): Take[] {
  const looks: Moment[][] = [];
  for (const moment of moments) {
    if (looks.at(-1)?.[0]!.focus !== moment.focus) looks.push([]);
    looks.at(-1)!.push(moment);
  }
  return looks.map(takeOf);
}

function leastOf(
  indices: readonly number[],
  measure: (index: number) => number,
): number | undefined {
  return indices.toSorted((first, second) => measure(first) - measure(second))[0];
}

/** The index of the take that would be missed least, or -1 if all are to stay. */
function spareIn(takes: readonly Take[]): number {
  const all = [...takes.keys()];
  const lengthOf = (index: number): number => takes[index]!.ticks.length;
  const shortest = leastOf(all, lengthOf)!;
  if (takes.length > 1 && lengthOf(shortest) < GLANCE_TICKS) return shortest;
  if (takes.length <= MOST_TAKES) return -1;
  const inner = all.slice(1, -1);
  // A station that is seen only once is the last to go.
  const repeats = inner.filter((index) =>
    takes.some(({ focus }, other) => other !== index && focus === takes[index]!.focus),
  );
  // Thinning where they are thickest leaves them spread over the whole cook.
  const spanAround = (index: number): number =>
    takes[index + 1]!.ticks.at(-1)! - takes[index - 1]!.ticks[0]!;
  return leastOf(repeats, spanAround) ?? leastOf(inner, lengthOf)!;
}

/** Leaving a take out joins its neighbours, if they are at one station. */
function cutDown(takes: Take[]): Take[] {
  for (let spare = spareIn(takes); spare >= 0; spare = spareIn(takes)) {
    const [before, after] = [takes[spare - 1], takes[spare + 1]];
    if (before && after?.focus === before.focus)
      takes.splice(spare - 1, 3, { ...before, ticks: before.ticks.concat(after.ticks) });
    else takes.splice(spare, 1);
  }
  return takes;
}

/** One tick for each of `frames`, evenly spaced within each take. There must be a moment. */
export function storyboard(moments: readonly Moment[], frames: number): Take[] {
  const takes = cutDown(takesOf(moments));
  const length = sum(takes.map(({ ticks }) => ticks.length));
  let reached = 0;
  return takes.map(({ focus, ticks }) => {
    const first = Math.round(reached * frames);
    reached += EQUAL_SHARE / takes.length + ((1 - EQUAL_SHARE) * ticks.length) / length;
    const count = Math.round(reached * frames) - first;
    const step = (ticks.length - 1) / Math.max(count - 1, 1);
    return {
      focus,
      ticks: Array.from({ length: count }, (_, at) => ticks[Math.round(at * step)]!),
    };
  });
}
