import type { Prompt } from '../../../prompts/prompt.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { is } from '../../../sim/items/food.ts';
import { seenOf } from '../../../sim/percept.ts';
import { GLASS_PER_SIZE, sizeSeen } from '../recipe/glasses.ts';
import { isOffTheBoil } from '../rules/circumstances.ts';
import { RULES } from '../rules/hob.ts';
import { feeling } from './browning.ts';
import { type Cue, dialPrompt, LID_OFF, type Moment, PAN_DOWN, takeOut } from './heat.ts';
import { isBoiling, onSeeing } from './signs.ts';

const DIAL = { full: 10, brisk: 7, simmering: 5 };
/** A glass that is turned within this share of its time from the egg's going in is its first. */
const FIRST_TURN_SHARE = 0.6;
/** No egg wants longer. */
const OVERDUE_GLASSES = 1 + GLASS_PER_SIZE;
/** One that was turned this long before it went in will do. */
const EARLY_TURN_TICKS = secondsToTicks(3);

const TURN_THE_GLASS: Prompt = { text: 'Turn the glass', hotspot: 'glass', does: 'glass' };

function toTheBoil({ hob, setup, scene }: Moment): Prompt | null {
  if (hob.lifted) return PAN_DOWN;
  if (isOffTheBoil(hob, setup, scene))
    return hob.dial < DIAL.brisk ? dialPrompt('Turn it right up', DIAL.full) : null;
  if (hob.dial < DIAL.simmering)
    return dialPrompt(`Up to ${DIAL.simmering}, to keep it boiling`, DIAL.simmering);
  return hob.dial > DIAL.simmering && isBoiling(hob) && !hob.lidOn
    ? dialPrompt(`It boils. Down to ${DIAL.simmering}, or it will go over`, DIAL.simmering)
    : null;
}

/** Until the food goes in. */
export function heatingWater(moment: Moment): Prompt | Cue {
  const { task, hob, setup, scene } = moment;
  const when = onSeeing(isBoiling);
  const first = toTheBoil(moment);
  if (first) return first;
  if (hob.lidOn) return { ...LID_OFF, text: 'Lid off, once the water boils', when };
  // Only a flame that struggles is worth the trouble of a lid.
  if (!scene.kitchen.env.indoors && isOffTheBoil(hob, setup, scene))
    return { text: 'Lid on. It keeps the heat in the pot', hotspot: 'lid', does: 'lid' };
  if (!is(task.portion.food, 'shell')) return { text: 'In it goes, once the water boils', when };
  // With the glass first, a slow hand is as late in as it is out.
  return hob.glass && scene.kitchen.tick - hob.glass.tick < EARLY_TURN_TICKS
    ? { text: 'In it goes, at once' }
    : { ...TURN_THE_GLASS, text: 'Turn the glass, once the water boils', when };
}

function timing({ item, task, hob: { glass }, scene }: Moment): Prompt {
  const turnedAfter = (glass?.tick ?? -Infinity) - (item.show.from?.tick ?? 0);
  if (!glass || turnedAfter < -EARLY_TURN_TICKS) return TURN_THE_GLASS;
  if (scene.kitchen.tick - glass.tick > OVERDUE_GLASSES * secondsToTicks(glass.seconds))
    return takeOut('The sand ran out a while ago. Take it out');
  // A look from before it was turned shows the old sand.
  const sandDownTo =
    (share: number): Prompt['when'] =>
    (percept) =>
      percept.tick > glass.tick && seenOf(RULES, percept).sandLeft <= share;
  const hasRun = sandDownTo(0);
  const size = sizeSeen(task.portion.food);
  if (size === 0) return takeOut('Out when the sand has run', hasRun);
  if (size < 0)
    return takeOut('A small egg. Out with a quarter of the sand left', sandDownTo(GLASS_PER_SIZE));
  return turnedAfter < FIRST_TURN_SHARE * secondsToTicks(glass.seconds)
    ? { ...TURN_THE_GLASS, text: 'A large egg. When the sand has run, turn it again', when: hasRun }
    : takeOut('Out when a quarter of the sand has run', sandDownTo(1 - GLASS_PER_SIZE));
}

export function boiling(moment: Moment): Prompt {
  if (moment.hob.lidOn) return LID_OFF;
  return toTheBoil(moment) ?? (is(moment.task.portion.food, 'shell') ? timing : feeling)(moment);
}
