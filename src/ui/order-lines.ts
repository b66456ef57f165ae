// A day's orders in the words and colours of the ticket. They state all that is judged.
import type { GrillDay, HobDay, KnifeDay, OvenDay, ToasterDay, TorchDay } from '../content/day.ts';
import { browningColour, insideColour, spreadColour } from '../foods/bread/looks.ts';
import { type Rgb } from '../engine/math/ramp.ts';
import { coreName, shadeName, thicknessName } from '../recipe/words.ts';
import type { Plan } from '../game/plan.ts';
import { celsius } from '../heat/core.ts';
import type { Place } from '../sim/sources/environment.ts';

export interface OrderLine {
  readonly dish: string;
  readonly wanted: string;
  readonly terms: string;
  /** Too little, right and too much: a colour is easier to match with one on each side. */
  readonly chips: readonly Rgb[];
  readonly round?: boolean;
}

const NEIGHBOUR_BROWNING = 0.17;
const NEIGHBOUR_KELVIN = 12;
const NEIGHBOUR_THICKNESSES = [0.3, 1, 2.5];
const SCRAPED_BROWNINGS = [0.3, 0.72, 1.15];
const BROWNED: Readonly<Record<string, string>> = {
  chips: 'golden',
  bacon: 'crisp',
  fish: 'golden',
};

function shadesAround(food: string, browning: number): Rgb[] {
  return [-1, 0, 1].map((side) => browningColour(food, browning + side * NEIGHBOUR_BROWNING));
}

function roastLine({ order }: OvenDay, { tuning }: Plan): OrderLine {
  const chips = shadesAround(order.food, order.browning);
  return {
    dish: tuning.roasts[order.food].name,
    wanted: 'roasted',
    terms: 'Even, blistered, none collapsed.',
    chips,
    round: true,
  };
}

function toastLine({ order }: ToasterDay, { day, tuning }: Plan): OrderLine {
  const { name } = tuning.breads[order.bread];
  if (day.knife?.order.task === 'rescue') {
    const chips = SCRAPED_BROWNINGS.map((browning) => browningColour(order.bread, browning));
    return { dish: 'This toast', wanted: 'scraped', terms: 'Top side. No char, no gouges.', chips };
  }
  return {
    dish: day.oven ? `On ${name.toLowerCase()} toast` : `${name} toast`,
    wanted: shadeName(order.browning),
    terms: day.knife ? 'Even, no char.' : 'Even, warm, no char.',
    chips: shadesAround(order.bread, order.browning),
  };
}

function spreadLines({ order }: KnifeDay, { day, tuning }: Plan): OrderLine[] {
  if (order.task === 'rescue') return [];
  const { name, kind, rind, runniness } = tuning.spreads[order.spread];
  const toast = browningColour(day.toaster!.order.bread, day.toaster!.order.browning);
  const terms = [
    'All over, no tears.',
    rind > 0 && 'Rind scattered, and in every bite.',
    runniness > 0 && 'No drips.',
  ];
  const chips = NEIGHBOUR_THICKNESSES.map((times) =>
    spreadColour(kind, times * order.thickness, toast),
  );
  return [
    {
      dish: name,
      wanted: thicknessName(order.thickness),
      terms: terms.filter(Boolean).join(' '),
      chips,
    },
  ];
}

function siteTerms({ site }: Place): string[] {
  return site?.visitor === 'gull' ? ['None for the gull.'] : [];
}

function hobLines({ order, medium }: HobDay, { day, tuning }: Plan): OrderLine[] {
  const { name, kind } = tuning.hobFoods[order.food];
  const { browning, core, helpings } = order;
  const lines: OrderLine[] = [];
  if (browning !== undefined) {
    const wanted = BROWNED[kind] ?? 'seared';
    lines.push({
      dish: name,
      wanted,
      terms: medium === 'contact' ? 'Both sides, no char.' : 'No char.',
      chips: shadesAround(kind, browning),
      round: true,
    });
  }
  if (core !== undefined) {
    const chips = [-1, 0, 1].map((side) =>
      insideColour(kind === 'egg' ? 'egg' : 'steak', celsius(core + side * NEIGHBOUR_KELVIN)),
    );
    lines.push({
      dish: lines.length > 0 ? 'Inside' : name,
      wanted: coreName(kind, core),
      terms: '',
      chips,
      round: true,
    });
  }
  const last = lines.pop()!;
  const terms = [
    last.terms,
    order.even && 'Even, end to end.',
    order.basted && 'Basted, not bitter.',
    order.wokHei && `${tuning.judge.hob.breaths.full} tosses at the flicker.`,
    helpings > 1 && `${helpings} handfuls.`,
    order.salted && 'Salted.',
    order.rested && 'Rested.',
    medium === 'oil' && 'Not greasy.',
    medium === 'water' && 'No boiling over.',
    (day.toaster ?? day.oven) && 'All of it served hot.',
    ...siteTerms(tuning.places[day.place]),
  ];
  return [...lines, { ...last, terms: terms.filter(Boolean).join(' ') }];
}

function grillLine({ gear, greasy, order }: GrillDay, { day, tuning }: Plan): OrderLine {
  const { name, kind } = tuning.grillFoods[order.food];
  const terms = [
    'Both sides, all alike. Cooked through, not dry.',
    gear === 'charcoal' ? 'No char, flare-ups or ash.' : 'No char or flare-ups.',
    greasy && 'No water on fat. Save the towel.',
    ...siteTerms(tuning.places[day.place]),
  ];
  return {
    dish: `${name} × ${order.pieces}`,
    wanted: 'browned',
    terms: terms.filter(Boolean).join(' '),
    chips: shadesAround(kind, order.browning),
    round: true,
  };
}

function torchLine({ order }: TorchDay, { tuning }: Plan): OrderLine {
  return {
    dish: tuning.torch.food.name,
    wanted: 'amber',
    terms: 'Even, to the edge. No char. The dish in one piece.',
    chips: shadesAround('brulee', order.browning),
    round: true,
  };
}

export function orderLines(plan: Plan): OrderLine[] {
  const { oven, toaster, knife, hob, grill, torch } = plan.day;
  return [
    ...(hob ? hobLines(hob, plan) : []),
    ...(oven ? [roastLine(oven, plan)] : []),
    ...(toaster ? [toastLine(toaster, plan)] : []),
    ...(knife ? spreadLines(knife, plan) : []),
    ...(grill ? [grillLine(grill, plan)] : []),
    ...(torch ? [torchLine(torch, plan)] : []),
  ];
}
