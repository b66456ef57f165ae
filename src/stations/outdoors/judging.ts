import { mean, sum } from '../../engine/math/scalar.ts';
import type { Task } from '../../recipe/recipe.ts';
import { type Doneness, middleKelvin } from '../../scoring/cooking.ts';
import type { Finding } from '../../scoring/finding.ts';
import { piecesOf, type Served } from '../../scoring/served.ts';
import { mishap } from '../../scoring/tally.ts';
import { corePeak } from '../../sim/items/inside.ts';
import { browningOf } from '../../sim/items/item.ts';
import { ADVICE } from './advice.ts';
import { type Loss, LOSSES, secondsOf } from './rules/losses.ts';
import type { OutdoorsSetup, OutdoorsState } from './state.ts';

/** Food that was on the heat for less than this was not given a chance, whatever the weather. */
const FAIR_TRIAL_SECONDS = 4;
/** The place is to blame if the share of the heat that it took is this much of the share that is wanting. */
const TO_BLAME_FROM = 0.3;

/** What the gull has eaten is not on the plate. */
export function inspect(_: Served, { tuning }: OutdoorsSetup, { gull }: OutdoorsState): Finding[] {
  if (!gull) return [];
  return mishap({
    key: 'bench.gull',
    role: 'presence',
    label: 'The gull',
    value: gull.bites,
    marking: tuning.standards.gull,
    measured: gull.bites === 1 ? 'one bite' : `${gull.bites} bites`,
    target: 'none',
    advice: ADVICE.gull,
    fault: 'bench.gull',
  });
}

/** The share of the way to the order that the food did not go. Not above 0 if the fault is another. */
function shortfallOf({ role }: Finding, task: Task<Doneness>, served: Served): number {
  const { browning } = task.wanted;
  const pieces = piecesOf(task.portion, served);
  if (role === 'colour' && browning)
    return 1 - mean(pieces.map(({ item, food }) => browningOf(item, food))) / browning;
  if (role !== 'core') return 0;
  const wanted = middleKelvin(task.wanted, task.portion.food);
  const coolest = Math.min(...pieces.map((piece) => corePeak(piece.peaks())));
  return (wanted - coolest) / (wanted - task.portion.food.startKelvin);
}

export function blame(finding: Finding, task: Task, served: Served): string | undefined {
  const items = piecesOf(task.portion, served).map(({ item }) => item);
  const total = (what: Loss | 'exposed'): number =>
    mean(items.map((item) => secondsOf(item, what)));
  if (!task.heats || total('exposed') < FAIR_TRIAL_SECONDS) return undefined;
  const shortfall = shortfallOf(finding, task, served);
  const taken = sum(LOSSES.map(total)) / total('exposed');
  if (shortfall <= 0 || taken < TO_BLAME_FROM * shortfall) return undefined;
  return ADVICE[LOSSES.reduce((most, loss) => (total(loss) > total(most) ? loss : most))];
}
