import * as v from 'valibot';

import type { Day } from '../recipe/day.ts';
import { DAYS, OPEN_DAY } from '../content/days.ts';
import { BOT_STYLES, type BotStyle } from '../bots/styles.ts';
import { BACKEND_KINDS, type BackendKind } from '../engine/fields/backend.ts';
import type { Order } from '../career/occasion.ts';
import { dayNumbered } from '../game/days.ts';
import { checked, InputError, quote } from '../formats/text/input-error.ts';
import { SeedSchema } from '../game/plan.ts';
import { addressWith, replaceEntry } from './history.ts';

export interface PageParameters {
  readonly day: Day;
  readonly seed: number | undefined;
  /** Whether a Monday's service is asked for, in place of that day. */
  readonly isMorning: boolean;
  /** Whether `day` or `seed` was given. Without them, the save decides what is cooked. */
  readonly namesOrder: boolean;
  readonly cook: BotStyle | undefined;
  readonly backend: BackendKind | undefined;
  readonly manualClock: boolean;
  readonly lab: boolean;
  /** One sentence for each parameter that could not be used, and was left at its default. */
  readonly problems: readonly string[];
}

const KNOWN = ['day', 'seed', 'cook', 'backend', 'clock', 'lab'];
/** Added to links by the sites that pass them on, so no fault of the visitor's. */
const FOREIGN = /^(utm_.*|.*clid|ref|source|v)$/;

const Digits = v.pipe(
  v.string(),
  v.transform((text): unknown => (/^\d+$/.test(text) ? Number(text) : text)),
);

const NumberedDay = v.pipe(Digits, v.number(), v.transform(dayNumbered));
/** In place of a day's number. */
const [FREE_KITCHEN, MORNING] = ['free', 'morning'];

function namesOrder(query: URLSearchParams): boolean {
  return query.has('day') || query.has('seed');
}

export function readParameters(search: string): PageParameters {
  const query = new URLSearchParams(search);
  const unknown = [...new Set(query.keys())].filter(
    (name) => !KNOWN.includes(name) && !FOREIGN.test(name),
  );
  const problems = unknown.map(
    (name) => `There is no parameter ${quote(name)}; there are ${KNOWN.join(', ')}.`,
  );

  function read<Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    const text = query.get(name);
    try {
      return text === null ? undefined : checked(schema, text.trim(), `the parameter "${name}"`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${error.message.charAt(0).toUpperCase()}${error.message.slice(1)}.`);
      return undefined;
    }
  }

  const named = query.get('day')?.trim();
  const numbered = (): Day | undefined =>
    named === MORNING ? undefined : read('day', NumberedDay);
  return {
    day: named === FREE_KITCHEN ? OPEN_DAY : (numbered() ?? DAYS[0]!),
    isMorning: named === MORNING,
    seed: read('seed', v.pipe(Digits, SeedSchema)),
    namesOrder: namesOrder(query),
    cook: read('cook', v.picklist(BOT_STYLES)),
    backend: read('backend', v.picklist(BACKEND_KINDS)),
    manualClock: read('clock', v.picklist(['manual'])) !== undefined,
    lab: query.has('lab'),
    problems,
  };
}

/** An address that sets a cook up goes on naming the order in the kitchen, for as long as it can. */
export function followInAddress(order: Order | null, practice: boolean): void {
  if (!practice && !namesOrder(new URLSearchParams(location.search))) return;
  const named = order?.occasion.kind === 'calendar' && DAYS.includes(order.day);
  const changes = named ? { day: order.day.number, seed: order.seed } : { day: null, seed: null };
  replaceEntry({}, addressWith(changes));
}
