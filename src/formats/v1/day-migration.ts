// From a day of version 1 to the recipe for the same dish. What version 2 takes by default is left
// unsaid, as the calendar leaves it, so that each of the calendar's days comes out as itself.
import * as v from 'valibot';

import { type DayV1, DayV1Schema, type Hob } from './day.ts';

type Keys = Readonly<Record<string, unknown>>;

/** What one station's block adds to a recipe. */
interface Part {
  readonly items?: Keys;
  readonly steps: readonly Keys[];
  readonly gear?: Keys;
}

const HOB_VERBS: Keys = { contact: 'fry', water: 'boil', oil: 'deep_fry' };
const ITEM_NAMES: Readonly<Record<string, string>> = {
  sirloin: 'steak',
  thick_steak: 'steak',
  stir_fry: 'vegetables',
  mackerel: 'fish',
};
const OWN_PANS = ['carbon_steel', 'cast_iron', 'clad_pan'];
/** By day. A player's own pan was written over these, and is now gear beside them. */
const CALENDAR_PANS: Readonly<Record<number, string>> = {
  16: 'carbon_steel',
  17: 'carbon_steel',
  19: 'cast_iron',
  26: 'carbon_steel',
  28: 'carbon_steel',
};

/** The keys that differ from their usual values. A flag is usually false. */
function unusual(keys: Keys, usual: Keys = {}): Keys {
  return Object.fromEntries(
    Object.entries(keys).filter(([key, value]) => (value ?? false) !== (usual[key] ?? false)),
  );
}

function replacedPan({ vessels, medium, order }: Hob, number: number): string | undefined {
  const isOwn = vessels.length === 1 && OWN_PANS.includes(vessels[0]!);
  const takesAPan = medium === 'contact' && !['stir_fry', 'chips'].includes(order.food);
  return isOwn && takesAPan && vessels[0] !== CALENDAR_PANS[number]
    ? CALENDAR_PANS[number]
    : undefined;
}

function hobPart({ hob, number, place }: DayV1): Part | undefined {
  if (!hob) return undefined;
  const { gear, vessels, medium, order, glassSeconds, mistake } = hob;
  const { food, helpings, ...wanted } = order;
  const item = ITEM_NAMES[food] ?? food;
  const replaced = replacedPan(hob, number);
  const step = {
    do: HOB_VERBS[medium],
    item,
    // Version 1 judged only what was ordered. Null takes away what a food now asks for unbidden.
    ...(medium === 'contact' && { browning: null }),
    ...(food === 'thick_steak' && { core: null }),
    ...(food === 'chips' && { helpings }),
    vessels: replaced ? [replaced] : vessels,
    ...unusual({ ...wanted, glassSeconds, mistake }, { glassSeconds: 0, mistake: 'fullBlast' }),
  };
  return {
    items: { [item]: food },
    steps: [step],
    gear: unusual(
      { hob: gear, pan: replaced && vessels[0] },
      place === 'camp' ? {} : { hob: 'gas' },
    ),
  };
}

function ovenPart({ oven }: DayV1): Part | undefined {
  if (!oven) return undefined;
  const { food, browning } = oven.order;
  const mistake = unusual({ mistake: oven.mistake }, { mistake: 'walksAway' });
  return {
    items: { [food]: food },
    steps: [{ do: 'roast', item: food, browning, ...mistake }],
    gear: unusual({ oven: oven.gear }, { oven: 'oven_fan' }),
  };
}

function toasterPart({ toaster, knife, oven, hob }: DayV1): Part | undefined {
  if (!toaster) return undefined;
  const { order, breads: board, mistake } = toaster;
  const toasting = {
    do: 'toast',
    item: 'toast',
    browning: order.browning,
    board,
    ...unusual({ warm: oven && !hob, mistake }, { mistake: 'walksAway' }),
  };
  const topping = oven ? [{ do: 'place', item: oven.order.food, on: 'toast' }] : [];
  return {
    items: { toast: order.bread },
    steps: knife?.order.task === 'rescue' ? [] : [toasting, ...topping],
    gear: unusual({ toaster: toaster.gear }, { toaster: 'glass_toaster' }),
  };
}

function knifePart({ knife }: DayV1): Part | undefined {
  if (!knife) return undefined;
  const { order, mistake } = knife;
  const [step, usual] =
    order.task === 'rescue'
      ? [{ do: 'scrape', item: 'toast' }, 'gouges']
      : [{ do: 'spread', item: 'toast', with: order.spread, thickness: order.thickness }, 'dabs'];
  return {
    steps: [{ ...step, ...unusual({ mistake }, { mistake: usual }) }],
    gear: unusual({ knife: knife.gear }, { knife: 'butter_knife' }),
  };
}

function grillPart({ grill }: DayV1): Part | undefined {
  if (!grill) return undefined;
  const { food, pieces: count, browning } = grill.order;
  const rest = unusual({ greasy: grill.greasy, mistake: grill.mistake }, { mistake: 'leavesThem' });
  return {
    items: { [food]: { food, count } },
    steps: [{ do: 'grill', item: food, browning, ...rest }],
    gear: unusual({ grill: grill.gear }, { grill: 'charcoal' }),
  };
}

function torchPart({ torch }: DayV1): Part | undefined {
  return (
    torch && {
      items: { brulee: 'brulee' },
      steps: [{ do: 'torch', item: 'brulee', ...torch.order }],
    }
  );
}

function recipeFor(day: DayV1): Keys {
  const { toaster, oven, knife, hob, grill: _grill, torch: _torch, ...kept } = day;
  const parts = [hobPart, ovenPart, toasterPart, knifePart, grillPart, torchPart].flatMap(
    (partOf) => partOf(day) ?? [],
  );
  const merged = (key: 'items' | 'gear'): Keys =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[key] ?? {})));
  return {
    ...kept,
    version: 2,
    teaches: day.teaches ?? 'nothing',
    // Its replays were cooked on ingredients that were the same every time.
    variation: 0,
    items: merged('items'),
    steps: parts.flatMap(({ steps }) => steps),
    stations: knife?.order.task === 'rescue' ? ['toaster'] : [],
    gear: merged('gear'),
    servedHot: Boolean(hob && (oven ?? toaster)),
  };
}

export const DayFromV1 = v.pipe(DayV1Schema, v.transform(recipeFor));
