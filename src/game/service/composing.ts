// A morning's day file, from its week's seed and the choices so far.
import { type Choice, CHOICES } from '../../content/service/choices.ts';
import {
  type DishId,
  HOUSE_MENU,
  MENU,
  type MenuDish,
  PASSERS_BY,
} from '../../content/service/menu.ts';
import { type Regular, REGULARS } from '../../content/service/regulars.ts';
import { DOOR, type MorningShape, MORNINGS } from '../../content/service/week.ts';
import { type Random, randomStream, seedFor, shuffled } from '../../engine/math/random.ts';
import { sum } from '../../engine/math/scalar.ts';
import type { Day, Step, Ticket } from '../../recipe/day.ts';
import { WALKS_OUT_AT } from '../../sim/service/rail.ts';
import { dayOf } from '../days.ts';
import type { Plan } from '../plan.ts';

/** All that decides a morning. */
export interface Shift {
  readonly seed: number;
  /** Counted from 0, for Monday. */
  readonly morning: number;
  /** The ids of those that have been made. */
  readonly choices: readonly string[];
  /** By a regular's id. It changes only how much their ticket says. */
  readonly trust?: Readonly<Record<string, number>>;
}

interface Visit {
  readonly customer: string;
  readonly dish: Regular['usual'];
  readonly taste?: Regular['taste'];
  readonly browning?: number | undefined;
}

/** In pounds. */
const REGULARS_BONUS = 1;
/** Monday's first customer is there to be learnt on, and is in no hurry. */
const FIRST_CUSTOMER = { dish: 'buttered_toast', patience: 2 } as const;

export function choicesCalled(ids: readonly string[]): Choice[] {
  return ids.flatMap((id) => CHOICES.find((choice) => choice.id === id) ?? []);
}

/** So many from a deck that is shuffled again whenever it runs out. */
function dealt<Card>(count: number, deck: readonly Card[], random: Random): Card[] {
  const rounds = Array.from({ length: Math.ceil(count / deck.length) }, () =>
    shuffled(deck, random),
  );
  return rounds.flat().slice(0, count);
}

/** They take turns through the week, and Deidre never misses a Monday. */
function regularsAt({ seed, morning }: Shift, menu: readonly DishId[]): Regular[] {
  const [deidre, ...others]: readonly Regular[] = REGULARS;
  const rota = [deidre!, ...shuffled(others, randomStream(seed, 'rota'))];
  const turn = sum(MORNINGS.slice(0, morning).map(({ regulars }) => regulars)) % rota.length;
  return [...rota.slice(turn), ...rota.slice(0, turn)]
    .filter(({ comesFor }) => !comesFor || menu.includes(comesFor))
    .slice(0, MORNINGS[morning]!.regulars);
}

/**
 * In the order in which they come. Whatever is chosen, the house's own customers are the same people
 * with the same orders, and those that a choice brings come among them.
 */
function visitsOf(
  shift: Shift,
  choices: readonly Choice[],
  random: Random,
): { own: Visit[]; brought: Visit[] } {
  const specials = choices.flatMap(({ dish }) => dish ?? []);
  const names = shuffled(PASSERS_BY, random);
  const passerBy = (id: DishId): Visit => {
    const dish: MenuDish = MENU[id];
    return {
      customer: names.pop()!,
      dish,
      browning: dish.brownings && random.pick(dish.brownings),
    };
  };
  const regulars = regularsAt(shift, specials).map(({ id, usual, taste }): Visit => ({
    customer: id,
    dish: usual,
    taste,
  }));
  const first = shift.morning === 0 ? [passerBy(FIRST_CUSTOMER.dish)] : [];
  const strangers = sum(MORNINGS[shift.morning]!.parties) - regulars.length - first.length;
  const own = [
    ...first,
    ...shuffled([...regulars, ...dealt(strangers, HOUSE_MENU, random).map(passerBy)], random),
  ];
  const coach = dealt(sum(choices.map(({ party = 0 }) => party)), HOUSE_MENU, random);
  return { own, brought: [...specials, ...coach].map(passerBy) };
}

/** Each party has a share of the morning that goes with its size. Those that a choice brings come between parties. */
function timed(
  { own, brought }: ReturnType<typeof visitsOf>,
  { parties }: MorningShape,
  specials: number,
  random: Random,
): [Visit, number][] {
  const sizes = [parties[0]!, ...shuffled(parties.slice(1), random)];
  const before = (party: number): number => sum(sizes.slice(0, party));
  const last = sizes.length - 1;
  // A party takes some time of its own, besides that of each who is in it.
  const starts = sizes.map((_, party) => {
    const stray = party === 0 || party === last ? 0 : random.between(-DOOR.stray, DOOR.stray);
    return Math.round((DOOR.lastParty * (before(party) + party)) / (before(last) + last) + stray);
  });
  const ofTheHouse = sizes.flatMap((size, party) =>
    Array.from({ length: size }, (_, nth) => starts[party]! + nth * DOOR.apart),
  );
  const biggest = sizes.indexOf(Math.max(...sizes.slice(0, last)));
  const ofTheRest = brought.map((_, nth) => {
    if (nth >= specials) return starts[biggest]! + (sizes[biggest]! + nth - specials) * DOOR.apart;
    const gap = last - 1 - (nth % last);
    const share = DOOR.latecomers[Math.floor(nth / last) % DOOR.latecomers.length]!;
    return Math.round(starts[gap]! + share * (starts[gap + 1]! - starts[gap]!));
  });
  // In each party, whoever has the least time speaks first.
  const inTurn = sizes.flatMap((size, party) =>
    own
      .slice(before(party), before(party) + size)
      .toSorted((a, b) => a.dish.patience - b.dish.patience),
  );
  const times = [...ofTheHouse, ...ofTheRest];
  return [...inTurn, ...brought]
    .map((visit, nth): [Visit, number] => [visit, times[nth]!])
    .toSorted(([, a], [, b]) => a - b);
}

function recipeFor(
  { dish, browning }: Visit,
  choices: readonly Choice[],
): Pick<Ticket, 'items' | 'steps'> {
  const swapped = (id: string): string =>
    choices.reduce((now, { swaps }) => swaps?.[now] ?? now, id);
  const items = Object.entries(dish.items).map(
    ([name, food]) => [name, typeof food === 'string' ? swapped(food) : food] as const,
  );
  const steps = dish.steps.map((step): Step => ({
    ...step,
    ...(typeof step['with'] === 'string' && { with: swapped(step['with']) }),
    ...(browning !== undefined && step.do === 'toast' && { browning }),
  }));
  return { items: Object.fromEntries(items), steps };
}

function kitchenWith(choices: readonly Choice[]): Partial<Day> {
  return choices.reduce((day: Partial<Day>, { kitchen = {} }) => {
    const fittings = [...(day.fittings ?? []), ...(kitchen.fittings ?? [])];
    return {
      ...day,
      ...kitchen,
      gear: { ...day.gear, ...kitchen.gear },
      ...(fittings.length > 0 && { fittings }),
    };
  }, {});
}

export function morningOf(shift: Shift): Pick<Plan, 'day' | 'seed'> {
  const { seed, morning, trust = {} } = shift;
  const shape = MORNINGS[morning]!;
  const choices = choicesCalled(shift.choices);
  const visits = visitsOf(shift, choices, randomStream(seed, `orders ${morning}`));
  const specials = choices.filter(({ dish }) => dish).length;
  const temper = choices.reduce((share, { patience = 1 }) => share * patience, shape.patience);
  const tickets = timed(visits, shape, specials, randomStream(seed, `door ${morning}`)).map(
    ([visit, at], index): Ticket => {
      const { customer, dish, taste } = visit;
      const allowance = morning === 0 && index === 0 ? FIRST_CUSTOMER.patience : temper;
      return {
        for: customer,
        title: dish.title,
        at,
        patience: Math.floor(
          Math.min(dish.patience * allowance, (DOOR.closing - at) / WALKS_OUT_AT),
        ),
        trust: trust[customer] ?? 0,
        bonus: (dish.bonus ?? 0) + (taste ? REGULARS_BONUS : 0),
        ...(taste && { taste }),
        ...(dish.hot !== undefined && { hot: dish.hot }),
        ...recipeFor(visit, choices),
        weights: {},
      };
    },
  );
  const pays = sum(choices.map((choice) => choice.pays ?? 0));
  const day = dayOf({
    title: `${shape.name} morning`,
    items: {},
    steps: [],
    tickets,
    ...(pays > 0 && { pays }),
    ...kitchenWith(choices),
  });
  // Monday's is the week's own, so that a printed morning cooks as it does in the game.
  return { day, seed: morning === 0 ? seed : seedFor(seed, `morning ${morning}`) };
}
