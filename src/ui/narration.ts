// "Show me": the careful cook's actions in words.
import { controlsFor } from '../game/controls.ts';
import type { Command } from '../sim/commands.ts';
import { foodOf, itemCalled } from '../sim/items/item.ts';
import { slotsIn } from '../sim/items/slot.ts';
import type { DayScene } from '../game/plan.ts';
import { STATION_WORDS } from './words.ts';

export interface Step {
  readonly does: string;
  /** What could be heard or smelt at the time, which is often why. */
  readonly cue: string;
  /** How often it has been done running. */
  readonly times: number;
}

const STEPS_SHOWN = 3;

function kitchenWords({ type, item: id, food, to }: Command, scene: DayScene): string | undefined {
  const item = itemCalled(String(id), scene);
  const noun = item && foodOf(item, scene).noun;
  const where = slotsIn(scene).get(String(to))?.where;
  return {
    carry: `Put the ${noun} ${where}`,
    take: `Put some ${scene.setup.foods[String(food)]?.name.toLowerCase()} ${where}`,
    slide: `Slide the ${noun} over`,
    flip: `Flip the ${noun}`,
    turn: `Turn the ${noun} end for end`,
    poke: `Poke the ${noun}`,
    serve: 'Ring the bell',
  }[type];
}

/** Whatever has no words of its own is called what its button is. */
export function wordsFor(command: Command, scene: DayScene): string | null {
  const { type, level } = command;
  const speaker = STATION_WORDS.in(scene).find(({ id }) => type.startsWith(`${id}.`));
  const own = speaker?.module.narration?.[type];
  if (speaker && own) return own(command as never, speaker.state, scene);
  // A command turns the cook to its own station.
  const kitchen = { ...scene.kitchen, focus: speaker?.id ?? scene.kitchen.focus };
  const { actions, dial } = controlsFor({ kitchen, setup: scene.setup });
  if (type === dial?.type) return level === 0 ? 'Heat off' : `Dial to ${level}`;
  const text = JSON.stringify(command);
  const button = actions.find((action) => JSON.stringify(action.command) === text);
  return kitchenWords(command, scene) ?? button?.label ?? null;
}

export function withStep(steps: readonly Step[], does: string, cue: string): Step[] {
  const last = steps.at(-1);
  if (last?.does === does) return steps.with(-1, { does, cue, times: last.times + 1 });
  return [...steps, { does, cue, times: 1 }].slice(-STEPS_SHOWN);
}
