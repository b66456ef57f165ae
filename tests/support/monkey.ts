// A seeded player with no plan. It presses what is on offer, so that a cook gets somewhere, and
// makes up any other command that the schema allows.
import { toJsonSchema } from '@valibot/to-json-schema';

import { controlsFor } from '../../src/game/controls.ts';
import { CommandSchema } from '../../src/content/catalogue.ts';
import { slotsIn } from '../../src/sim/items/slot.ts';

const SHAPES = toJsonSchema(CommandSchema).oneOf.filter(
  ({ properties }) => properties.type.const !== 'serve',
);
const LONGEST_BURST = 32;
const BURSTS_IN_A_MOOD = 4;
const IDS = [
  'white',
  'brioche',
  'butter_knife',
  'cast_iron',
  'jam',
  '',
  'constructor',
  '__proto__',
];

/** `names` has what there is to name under some keys. */
function anyOfShape(shape, random, names = {}, key = '') {
  if ('const' in shape) return shape.const;
  if (shape.enum) return random.pick(shape.enum);
  if (shape.anyOf) return anyOfShape(random.pick(shape.anyOf), random);
  switch (shape.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties).map(([key, each]) => [
          key,
          anyOfShape(each, random, names, key),
        ]),
      );
    case 'integer': {
      const { minimum, maximum } = shape;
      // A blade may be far off the slice, but is mostly on it.
      const near = random.whole(Math.max(minimum, 0), Math.min(maximum, 1024));
      return random.pick([minimum, maximum, random.whole(minimum, maximum), near, near, near]);
    }
    case 'boolean':
      return random.pick([true, false]);
    case 'string':
      return random.pick([random.pick(IDS), ...(names[key] ?? [])]);
    default:
      return null;
  }
}

function namesIn(cook) {
  return {
    item: cook.kitchen.items.map(({ id }) => id),
    to: [...slotsIn(cook).keys()],
    food: cook.setup.stock,
  };
}

function offeredIn(cook) {
  const commands = controlsFor(cook, []).actions.map(({ command }) => command);
  return commands.filter(({ type }) => type !== 'serve');
}

/**
 * Gives a cook's next burst of commands, and never serves. It keeps to a few kinds for a while,
 * because with all at once each undoes another: a blade that is always dipping spreads nothing.
 */
export function monkeyAt(station, random) {
  const own = SHAPES.filter(({ properties: { type } }) =>
    // What is done on the plate is the kitchen's own commands, which have no dot.
    station === 'plate' ? !type.const.includes('.') : type.const.startsWith(station),
  );
  const madeUp = (shapes, cook) => anyOfShape(random.pick(shapes), random, namesIn(cook));
  const anything = (cook) =>
    random.pick([madeUp(SHAPES, cook), random.pick([madeUp(own, cook), ...offeredIn(cook)])]);
  let favourites = [];
  let bursts = 0;
  return (cook) => {
    if (bursts++ % BURSTS_IN_A_MOOD === 0) {
      favourites = Array.from({ length: random.whole(0, 5) }, () => random.pick(own));
    }
    return Array.from({ length: random.whole(1, LONGEST_BURST) }, () =>
      favourites.length > 0 ? madeUp(favourites, cook) : anything(cook),
    );
  };
}
