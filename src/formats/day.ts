// A day file of version 2. Its keys are those that the stations bring. game/cookable.ts says whether
// a day that fits this can also be cooked.
import * as v from 'valibot';

import { FOODS, GEAR_KINDS, RAW_FOODS, VERBS } from '../content/catalogue.ts';
import { PLACES } from '../content/places.ts';
import { namesIn } from '../content/recipes.ts';
import { idsOf } from '../engine/ids.ts';
import { sum } from '../engine/math/scalar.ts';
import { type Day, DAY_VERSION, type Step } from '../recipe/day.ts';
import { TRUST } from '../recipe/morning.ts';
import { STATIONS } from '../stations/index.ts';
import { numberFrom } from '../recipe/keys.ts';
import { MOST_TICKETS, whole } from '../sim/commands.ts';
import { MOST_ITEMS } from '../sim/surfaces.ts';
import { eachOnce, type Fault, refusing } from './text/document.ts';
import { quote } from './text/input-error.ts';
import { isSameData } from './text/key-order.ts';
import { HEADING } from './v1/day.ts';

export const MOST_STEPS = 24;
const MOST_WEIGHT = 20;
/** Four such tickets leave the kitchen surfaces enough for their coats and its stations. */
const MOST_ON_A_TICKET = 4;
const MOST_POUNDS = 100;
const MOST_TICKET_LETTERS = 60;
/** The most patient customer has then gone before the hour is up. */
const LAST_ARRIVAL_SECONDS = 1800;
const PATIENCE_SECONDS = { least: 20, usual: 90, most: 600 };
const HOT_CELSIUS = { least: 30, most: 70 };

/** A dot numbers a piece, and a colon names a slot. */
const Name = v.pipe(
  v.string(),
  v.maxLength(40),
  v.regex(/^[^.:]+$/, 'must be a name, with no dot or colon in it'),
);
const FoodId = v.picklist(RAW_FOODS.map(({ id }) => id));

/** A station with no verbs, such as the weather, can spoil any step. */
function mistakesAt(id: string): string[] {
  const own = STATIONS.filter((station) => station.id === id);
  const bystanders = STATIONS.filter(({ verbs }) => Object.keys(verbs).length === 0);
  const all = [...own, ...bystanders].flatMap(({ mistakes = [] }) => mistakes);
  return [...new Set([...all, 'none'])];
}

const StepSchema = v.variant(
  'do',
  Object.entries(VERBS).map(([name, { keys, station }]) =>
    v.strictObject({
      do: v.literal(name),
      item: v.union([Name, eachOnce(Name)]),
      ...keys,
      mistake: v.optional(v.picklist(mistakesAt(station))),
    }),
  ),
) as v.GenericSchema<unknown, Step>;

const Items = v.record(
  Name,
  v.union([FoodId, v.strictObject({ food: FoodId, count: whole(1, MOST_ITEMS) })]),
);
const Steps = v.pipe(v.array(StepSchema), v.maxLength(MOST_STEPS));
const Weights = v.optional(v.record(v.string(), numberFrom(0, MOST_WEIGHT)), {});
const Words = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MOST_TICKET_LETTERS));

const TicketSchema = v.strictObject({
  for: v.optional(Words, 'A customer'),
  title: Words,
  at: v.optional(numberFrom(0, LAST_ARRIVAL_SECONDS), 0),
  patience: v.optional(
    numberFrom(PATIENCE_SECONDS.least, PATIENCE_SECONDS.most),
    PATIENCE_SECONDS.usual,
  ),
  trust: v.optional(whole(0, TRUST.usual), TRUST.none),
  bonus: v.optional(whole(0, MOST_POUNDS), 0),
  taste: v.optional(v.strictObject({ on: Words, words: Words })),
  hot: v.optional(numberFrom(HOT_CELSIUS.least, HOT_CELSIUS.most)),
  items: Items,
  steps: Steps,
  weights: Weights,
});

const DayEntries = v.strictObject({
  ...HEADING,
  version: v.literal(DAY_VERSION),
  teaches: v.optional(
    v.picklist([
      ...new Set(['steps', 'nothing', ...STATIONS.flatMap((each) => each.lessons ?? [])]),
    ]),
    'steps',
  ),
  place: v.optional(v.picklist(idsOf(PLACES))),
  wind: v.optional(numberFrom(0, 1)),
  variation: v.optional(numberFrom(0, 1), 1),
  items: v.optional(Items),
  steps: v.optional(Steps),
  tickets: v.optional(v.pipe(v.array(TicketSchema), v.minLength(1), v.maxLength(MOST_TICKETS))),
  pays: v.optional(whole(0, MOST_POUNDS)),
  fittings: v.optional(v.array(v.picklist(STATIONS.flatMap(({ fittings = [] }) => fittings)))),
  open: v.optional(v.literal(true)),
  stations: v.optional(
    v.array(v.picklist([...new Set(Object.values(VERBS).map(({ station }) => station))])),
    [],
  ),
  gear: v.optional(
    v.strictObject(
      Object.fromEntries(
        GEAR_KINDS.map(({ id, names }) => [id, v.exactOptional(v.picklist(Object.keys(names)))]),
      ),
    ) as v.GenericSchema<unknown, Day['gear']>,
    {},
  ),
  supplies: v.optional(v.array(v.picklist(GEAR_KINDS.map(({ id }) => id))), []),
  servedHot: v.optional(v.boolean(), false),
  weights: Weights,
});

type Written = v.InferOutput<typeof DayEntries>;

/** Such as "step 2 (fry rasher) cannot be done". */
export function stepFault({ steps }: Pick<Day, 'steps'>, index: number, reason: string): Fault {
  const step = steps[index]!;
  const message = `step ${index + 1} (${step.do} ${namesIn(step).join(', ')}) ${reason}`;
  return { path: ['steps', index], message };
}

/** A fault of one ticket, as a fault of its morning. */
export function ticketFault(ticket: number, { path, message }: Fault): Fault {
  return { path: ['tickets', ticket, ...path], message: `in ticket ${ticket + 1}, ${message}` };
}

function recipeFault(day: Pick<Day, 'items' | 'steps' | 'open'>, mostPieces: number): Fault | null {
  if (day.steps.length === 0 && !day.open)
    return { path: ['steps'], message: 'steps must not be empty' };
  const pieces = sum(
    Object.values(day.items).map((item) =>
      typeof item === 'string' ? FOODS[item]!.count : item.count,
    ),
  );
  if (pieces > mostPieces) {
    const message = `items come to ${pieces} pieces, past the limit of ${mostPieces}`;
    return { path: ['items'], message };
  }
  for (const [index, step] of day.steps.entries()) {
    const unknown = namesIn(step).find((name) => !Object.hasOwn(day.items, name));
    if (unknown)
      return stepFault(day, index, `names ${quote(unknown)}, which is not among the items`);
  }
  return null;
}

function morningFault({
  items = {},
  steps = [],
  tickets = [],
  weights,
  open,
}: Written): Fault | null {
  const own = {
    items: Object.keys(items).length,
    steps: steps.length,
    weights: Object.keys(weights).length,
    open,
  };
  const stray = Object.entries(own).find(([, isThere]) => isThere)?.[0];
  if (stray) return { path: [stray], message: `a day with tickets has no "${stray}" of its own` };
  for (const [index, ticket] of tickets.entries()) {
    const isEarly = ticket.at < (tickets[index - 1]?.at ?? 0);
    const fault = isEarly
      ? { path: ['at'], message: '"at" is earlier than that of the ticket before it' }
      : recipeFault(ticket, MOST_ON_A_TICKET);
    if (fault) return ticketFault(index, fault);
  }
  return null;
}

/** Without these there is no kitchen to set up, so they hold inside a replay too. */
function structuralFault(day: Written): Fault | null {
  const { items, steps, open, tickets } = day;
  if (tickets) return morningFault(day);
  if (day.pays !== undefined)
    return { path: ['pays'], message: 'only a day with tickets has "pays"' };
  if (items && steps) return recipeFault({ items, steps, open }, MOST_ITEMS);
  const missing = items ? 'steps' : 'items';
  return { path: [missing], message: `${missing} is missing` };
}

/** `$schema` may be a path on the writer's machine, which has no place in a shared link. */
function completed({ $schema: _schema, ...day }: Written): Day {
  const { items = {}, steps = [] } = day;
  const usual = steps.map((step) => VERBS[step.do]!.place).find(Boolean) ?? 'kitchen';
  return { ...day, items, steps, place: day.place ?? usual };
}

export const DaySchema = v.pipe(DayEntries, refusing(structuralFault), v.transform(completed));

/** As a person would write it, with no key that has its default. */
export function tidied(day: Day): Partial<Day> {
  const { format, version, title, items, steps, open, tickets } = day;
  const recipe = tickets ? { tickets } : { items, steps, ...(open && { open }) };
  const needed = { format, version, title, ...recipe };
  const usual: Readonly<Record<string, unknown>> = { ...v.parse(DaySchema, needed) };
  const said = Object.entries(v.parse(DaySchema, day)).filter(
    ([key, value]) => key in needed || !isSameData(value, usual[key]),
  );
  return Object.fromEntries(said);
}

export function dayText(day: Day): string {
  return JSON.stringify(tidied(day), null, 2);
}
