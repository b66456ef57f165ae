// The scripted cooks. They work through a recipe's tasks, each by the bot of the station that has it.
import { recipeOf } from '../content/recipes.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import type { Replay } from '../formats/replay.ts';
import { replayOf } from '../game/recording.ts';
import { CLOSING_TICK, CookRun, type Player } from '../game/cook-run.ts';
import { runUntil } from '../game/pacing.ts';
import { type Plan, setupFor } from '../game/plan.ts';
import type { PlayResult } from '../game/result.ts';
import { STATION_PROMPTS } from '../prompts/prompts.ts';
import { recipeOfTicket } from '../recipe/morning.ts';
import type { Recipe } from '../recipe/recipe.ts';
import { RAIL_PLACES } from '../sim/service/rail.ts';
import { looksOf } from '../sim/variation.ts';
import type { Briefing, Chore, StationBot } from './bot.ts';
import { noviceFor } from './novice.ts';
import { serveMorning } from './service.ts';
import type { BotStyle } from './styles.ts';
import { look, type Script, scriptedPlayer, within } from './script.ts';

/** After this long for each piece of one chore, a cook goes on to the next. */
const PATIENCE_SECONDS = 240;

const MODULES = import.meta.glob<StationBot>('../stations/*/bot/index.ts', {
  eager: true,
  import: 'BOT',
});

function botAt(station: string): StationBot {
  return MODULES[`../stations/${station}/bot/index.ts`] ?? {};
}

/** The tuning says what a step wants where the day does not, which the ticket shows. No more of it is passed on. */
function briefingFor({ day, tasks }: Recipe, style: BotStyle): Briefing {
  const chores = tasks.map(({ portion: { ids, food }, ...task }) => ({
    ...task,
    ids,
    food: {
      id: food.id,
      kind: food.kind,
      traits: food.traits,
      thicknessMetres: food.usual.thicknessMetres,
      film: food.film && { makes: food.film.makes },
    },
    looks: looksOf(food),
  }));
  // Nobody knows who is yet to come in.
  const known = day.tickets ? { ...day, tickets: [], items: {}, steps: [] } : day;
  return { day: known, chores, careful: style !== 'careless' };
}

/** Whether one can be set going while the other is still to be done. */
function areApart(first: Chore, second: Chore): boolean {
  return first.station !== second.station && first.ids[0] !== second.ids[0];
}

function* doChores(briefing: Briefing): Script {
  const { day, chores, careful } = briefing;
  for (const [index, chore] of chores.entries()) {
    const next = chores[index + 1];
    if (careful && day.servedHot && next && areApart(chore, next))
      yield* botAt(next.station).begin?.(next, briefing) ?? [];
    const cooking = botAt(chore.station).cook?.(chore, briefing);
    if (cooking) yield* within(PATIENCE_SECONDS * chore.ids.length, cooking);
  }
}

function* cookDay(briefing: Briefing, work: Script): Script {
  const bots = Object.keys((yield* look()).stations).map(botAt);
  for (const bot of bots) yield* bot.prepare?.(briefing) ?? [];
  yield* bots.reduce((cooking, bot) => bot.mind?.(cooking, briefing) ?? cooking, work);
  yield [{ type: 'serve' }];
}

/** It sees the percept, and reads the ticket or the prompts. The novice needs those to have been loaded. */
export function botFor(plan: Plan, style: BotStyle): Player {
  const { day, tuning, seed } = plan;
  // A morning ends by itself.
  if (style === 'novice') return noviceFor(seed, day.tickets ? Infinity : day.steps.length);
  const recipe = recipeOf(day, tuning, { seed });
  const briefing = briefingFor(day.tickets ? recipeOfTicket(null, recipe) : recipe, style);
  const work = day.tickets
    ? serveMorning({
        read: (ticket) => briefingFor(recipeOfTicket(ticket, recipe), style),
        botAt,
        atOnce: style === 'careful' ? RAIL_PLACES : 1,
      })
    : doChores(briefing);
  return scriptedPlayer(cookDay(briefing, work), seed);
}

export async function play(
  plan: Plan,
  style: BotStyle,
  backend: FieldBackend,
): Promise<{ result: PlayResult; replay: Replay }> {
  await STATION_PROMPTS.load(setupFor(plan));
  const cook = new CookRun(plan, backend, { player: botFor(plan, style) });
  await runUntil(cook, CLOSING_TICK);
  const { result } = await cook.outcome();
  return { result, replay: replayOf(cook, result) };
}
