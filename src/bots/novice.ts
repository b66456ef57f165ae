// The cook who knows nothing, and does what the prompts say.
import { loadAt, optionsFor, slideTo } from '../game/carrying.ts';
import { controlsFor, turnDial } from '../game/controls.ts';
import type { Player } from '../game/cook-run.ts';
import type { DayScene } from '../game/plan.ts';
import { meantBy, type Prompt } from '../prompts/prompt.ts';
import { promptFor } from '../prompts/prompts.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import type { Percept } from '../sim/percept.ts';
import { look, type Script, scriptedPlayer, waitUntil, within } from './script.ts';

const LATE_TICKS = secondsToTicks(0.7);
const RUMMAGING_TICKS = secondsToTicks(4);
/** After this long for each step, it rings the bell on whatever there is. */
const PATIENCE_SECONDS = 240;

/** What the words ask for, by the controls that are on offer. Nothing, if they offer no way to do it. */
function commandsFor(prompt: Prompt, scene: DayScene, percept: Percept): readonly Command[] {
  const controls = controlsFor(scene);
  const { actions, dial, tool, loads } = controls;
  const { level, hotspot, to } = prompt;
  const meant = meantBy(prompt, controls);
  const path = prompt.path?.(percept) ?? [];
  const [first, last] = [path[0], path.at(-1)];
  const load = loadAt(loads, hotspot);
  if (meant === 'dial') return dial && level !== undefined ? [turnDial(dial, level)] : [];
  if (meant === 'angle') return tool?.tilt && level !== undefined ? [tool.tilt.to(level)] : [];
  if (meant === 'slide') return load?.slide && last ? [slideTo(load.slide.item, last)] : [];
  if (meant === 'carry')
    return (load && optionsFor(load, scene).find(({ slot }) => slot === to)?.commands) ?? [];
  if (meant === 'tool' && tool && first && last) {
    const stroke = path.slice(1).map((point) => tool.move(point, true));
    return [tool.move(first, false), tool.press(first, true), ...stroke, tool.press(last, false)];
  }
  const id = meant === 'rummage' ? to : meant;
  return actions.filter((each) => each.id === id).map(({ command }) => command);
}

function* followPrompts(screen: () => DayScene): Script {
  for (;;) {
    const seen = yield* look();
    const prompt = promptFor(screen(), seen);
    if (!prompt || (!prompt.otherwise && prompt.when?.(seen) === false)) continue;
    // A sign was there to be seen before the percept of it arrived.
    const shownTick = prompt.when && !prompt.otherwise ? seen.tick : screen().kitchen.tick;
    const dueTick = shownTick + (prompt.does === 'rummage' ? RUMMAGING_TICKS : LATE_TICKS);
    const percept = yield* waitUntil(() => screen().kitchen.tick >= dueTick);
    const now = promptFor(screen(), percept);
    if (now?.text !== prompt.text) continue;
    const meant = now.otherwise && !now.when?.(percept) ? now.otherwise : now;
    yield commandsFor(meant, screen(), percept);
  }
}

/** It takes up a cook at any point. The stations' prompts must have been loaded. */
export function noviceFor(seed: number, steps: number): Player {
  let screen: DayScene;
  function* cook(): Script {
    yield* within(
      PATIENCE_SECONDS * steps,
      followPrompts(() => screen),
    );
    yield [{ type: 'serve' }];
  }
  const player = scriptedPlayer(cook(), seed);
  return (tick, percept, scene) => player(tick, percept, (screen = scene));
}
