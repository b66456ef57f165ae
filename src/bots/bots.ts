import type { Day } from '../content/day.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import { CLOSING_TICK, CookRun, type Player } from '../game/cook-run.ts';
import { runUntil } from '../game/pacing.ts';
import type { Plan } from '../game/plan.ts';
import { type Replay, replayOf } from '../formats/replay.ts';
import type { PlayResult } from '../game/result.ts';
import type { Percept } from '../sim/percept.ts';
import { carefulBreakfast } from './breakfast.ts';
import { carefulGrill, carelessGrill } from '../stations/grill/bot/script.ts';
import { carefulHob, carelessHob } from '../stations/hob/bot/script.ts';
import { carefulKnife, carelessKnife, findTool } from '../stations/knife/bot/script.ts';
import { outOfDoors, type Oversight } from '../stations/outdoors/bot/script.ts';
import { carefulRoast, carelessRoast, topToast } from '../stations/oven/bot/script.ts';
import { type Script, scriptedPlayer } from './script.ts';
import { carefulToast, carelessToast } from '../stations/toaster/bot/script.ts';
import { carefulTorch, carelessTorch } from '../stations/torch/bot/script.ts';

export const BOT_STYLES = ['careful', 'careless'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];

/** The slowest thing first, so that the toast is served warm. */
function* oneAtATime({ oven, toaster, knife, hob, grill, torch }: Day, careful: boolean): Script {
  if (grill) yield* careful ? carefulGrill(grill) : carelessGrill(grill);
  if (torch) yield* careful ? carefulTorch(torch) : carelessTorch();
  if (hob) yield* careful ? carefulHob(hob) : carelessHob(hob);
  if (oven) yield* careful ? carefulRoast(oven) : carelessRoast(oven);
  if (knife) yield* findTool(knife, careful);
  if (toaster && knife?.order.task !== 'rescue')
    yield* careful ? carefulToast(toaster) : carelessToast(toaster);
  if (knife) yield* careful ? carefulKnife(knife) : carelessKnife(knife);
}

function oversightOn({ hob, grill }: Day): Oversight {
  if (hob?.mistake === 'ignoresTheWeather') return 'weather';
  if (hob?.mistake === 'ignoresTheGull') return 'gull';
  return grill?.mistake === 'ignoresTheBottle' ? 'bottle' : null;
}

function* cookDay(day: Day, style: BotStyle, { outdoors }: Percept): Script {
  const { hob, oven, toaster } = day;
  const careful = style === 'careful';
  const cooking =
    careful && hob && (oven ?? toaster) ? carefulBreakfast(day) : oneAtATime(day, careful);
  yield* outdoors ? outOfDoors(cooking, careful ? null : oversightOn(day)) : cooking;
  if (oven && toaster) yield* topToast();
  yield [{ type: 'serve' }];
}

/** It reads the ticket and sees the percept. It never sees the tuning or the state. */
export function botFor({ day, seed }: Pick<Plan, 'day' | 'seed'>, style: BotStyle): Player {
  let player: Player | undefined;
  return (tick, percept) => {
    if (percept) player ??= scriptedPlayer(cookDay(day, style, percept), seed);
    return player?.(tick, percept) ?? [];
  };
}

export async function play(
  plan: Plan,
  style: BotStyle,
  backend: FieldBackend,
): Promise<{ result: PlayResult; replay: Replay }> {
  const cook = new CookRun(plan, backend, { player: botFor(plan, style) });
  await runUntil(cook, CLOSING_TICK);
  const { result } = await cook.outcome();
  return { result, replay: replayOf(cook, result) };
}
