// What holds of an item wherever it is. The careful cook does the cooking, by the steps of a recipe.
import { botFor } from '../bots/bots.ts';
import { fieldOf, type FieldName, GRID_SIZE, type SurfaceWords } from '../engine/fields/layout.ts';
import { mean, sum } from '../engine/math/scalar.ts';
import { CookRun, type Player } from '../game/cook-run.ts';
import { celsius, ledgerOf } from '../heat/core.ts';
import type { Day, Step } from '../recipe/day.ts';
import { secondsToTicks } from '../sim/clock.ts';
import { carry } from '../sim/items/handling.ts';
import { coreKelvin } from '../sim/items/inside.ts';
import { itemCalled, mirroringOf, upperFace } from '../sim/items/item.ts';
import { slotsIn } from '../sim/items/slot.ts';
import { PASS } from '../sim/service/rail.ts';
import { contextOf } from '../sim/state.ts';
import { STATIONS } from '../stations/index.ts';
import { minutesInBath } from './bath.ts';
import {
  above,
  below,
  between,
  equalTo,
  type Measure,
  perform,
  planFor,
  type Rig,
} from './measure.ts';

const TOAST: Step = { do: 'toast', item: 'toast' };
const LAY: Step = { do: 'place', item: 'top', on: 'toast' };
const COOLING_SECONDS = 40;
const MELTING_SECONDS = 5;
const SOAKING_SECONDS = 30;

/** White toast and one other food. Between the steps, a number is so many seconds of waiting. */
async function cooked(
  rig: Rig,
  top: string,
  script: readonly (Step | number)[],
  changes: Partial<Day> = {},
): Promise<CookRun> {
  const steps = script.filter((step) => typeof step !== 'number');
  const plan = planFor(rig, 1, { items: { toast: 'white', top }, steps, ...changes });
  const atWork: Player[] = [];
  const cook = new CookRun(plan, rig.backend, {
    player(tick, percept, scene) {
      const commands = atWork[0]?.(tick, percept, scene) ?? [];
      const cooking = commands.filter(({ type }) => type !== 'serve');
      // A bot that rings the bell has done its step.
      if (cooking.length < commands.length) atWork.pop();
      return cooking;
    },
  });
  for (const step of script) {
    if (typeof step === 'number') await perform(cook, [], secondsToTicks(step));
    else atWork.push(botFor({ ...plan, day: { ...plan.day, steps: [step] } }, 'careful'));
    while (atWork.length > 0 && !cook.over) await perform(cook, []);
  }
  return cook;
}

/** A field of the toast's upper face where the item on it covers it, ÷ where it does not. */
async function underOverBeside(cook: CookRun, field: FieldName): Promise<number> {
  const [toast, top] = [itemCalled('toast', cook)!, itemCalled('top', cook)!];
  const [face, cover] = (await cook.backend.read([upperFace(toast), top.faces[0]])) as [
    SurfaceWords,
    SurfaceWords,
  ];
  const values = { under: [] as number[], beside: [] as number[] };
  const last = GRID_SIZE - 1;
  const [below, above] = [mirroringOf(toast), mirroringOf(top)];
  const [mirrorsX, mirrorsY] = [below.x !== above.x, below.y !== above.y];
  fieldOf(face, field).forEach((value, texel) => {
    const [x, y] = [texel % GRID_SIZE, Math.floor(texel / GRID_SIZE)];
    const isCovered =
      fieldOf(cover, 'mask')[(mirrorsY ? last - y : y) * GRID_SIZE + (mirrorsX ? last - x : x)]! >
      0;
    if (fieldOf(face, 'mask')[texel]! > 0) values[isCovered ? 'under' : 'beside'].push(value);
  });
  // None at all is taken for a field's least step, so that the ratio is a number.
  return mean(values.under) / Math.max(mean(values.beside), 1);
}

async function meltsUnder(rig: Rig): Promise<number> {
  const butter = { do: 'spread', item: 'toast', with: 'soft_butter' };
  const script = [TOAST, COOLING_SECONDS, butter, { do: 'fry', item: 'top' }, LAY, MELTING_SECONDS];
  return underOverBeside(await cooked(rig, 'bacon', script), 'soaked');
}

async function soggy(rig: Rig): Promise<number> {
  return underOverBeside(
    await cooked(rig, 'tomatoes', [{ do: 'roast', item: 'top' }, TOAST, LAY, SOAKING_SECONDS]),
    'dryness',
  );
}

/** Hot toast, in a kitchen with every station that needs no tickets. It passes by slots that are for other foods. NaN if one that cooks refuses it. */
async function moveDrift(rig: Rig): Promise<number> {
  const stations = STATIONS.map(({ id }) => id).filter((id) => id !== PASS);
  const cook = await cooked(rig, 'rye', [TOAST], { stations, place: 'backyard' });
  const toast = itemCalled('toast', cook)!;
  const before = {
    words: await cook.backend.read(toast.faces),
    joules: ledgerOf(toast.inside.heat).total,
  };
  const context = contextOf(cook);
  for (const slot of slotsIn(cook).values())
    if (!carry(toast, slot.id, context) && 'contacts' in slot) return NaN;
  for (const op of context.ops) cook.backend.run(op);
  const changed = (await cook.backend.read(toast.faces)).map(
    (words, side) => words.filter((word, at) => word !== before.words[side]![at]).length,
  );
  return sum(changed) + Math.abs(ledgerOf(toast.inside.heat).total - before.joules);
}

function slabMinutes({ tuning }: Rig): number {
  const meat = { ...tuning.foods['sirloin']!, thicknessMetres: 0.02, startKelvin: celsius(5) };
  const bath = { kelvin: celsius(60), h: 95 };
  return minutesInBath(meat, bath, (inside) => coreKelvin(inside) >= bath.kelvin - 0.5);
}

export const ITEM_MEASURES: readonly Measure[] = [
  { id: 'item.moveDrift', must: equalTo(0), take: moveDrift },
  { id: 'item.meltsUnder', must: above(1.5), take: meltsUnder },
  { id: 'item.soggy', must: below(0.8), take: soggy },
  { id: 'item.slab20', must: between(42, 58), take: slabMinutes },
];
