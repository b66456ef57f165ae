// Takes one page through the calendar, stopping wherever a cook looks different.
import { botFor } from '../../src/bots/bots.ts';
import { SAVE_KEY } from '../../src/career/keeper.ts';
import { NEW_SAVE } from '../../src/career/save.ts';
import { DAYS } from '../../src/content/days.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { setupFor } from '../../src/game/plan.ts';
import { promptFor, STATION_PROMPTS } from '../../src/prompts/prompts.ts';
import { whyNotServe } from '../../src/sim/kitchen.ts';
import { mirror } from './backends.ts';
import { planFor } from './cooking.ts';

const LONGEST_TICKS = 180 * 60;
const LOOK_EVERY_TICKS = 30;
/** The steps of a stroke are sent so many ticks' worth at a time, as every `step` poses the scene. */
const STROKE_TICKS = 30;

const passed = { tries: 1, skipped: false, score: 8, picture: null };
const days = Object.fromEntries(DAYS.map(({ number }) => [number, passed]));
const ALL_OPEN = { ...NEW_SAVE, career: { ...NEW_SAVE.career, days } };

/** For `initScript`. */
export const OPEN_EVERY_DAY = `localStorage.setItem('${SAVE_KEY}', '${JSON.stringify(ALL_OPEN)}');`;

/** For `initScript`, on a page that is `unseen`. It is laid out as ever, but not painted. */
export const PAINT_NOTHING = `addEventListener('DOMContentLoaded', () => (document.body.style.opacity = 0));`;

export async function goToDay(page, { number }) {
  await page.evaluate(async (wanted) => {
    const find = (selector, words) =>
      [...document.querySelectorAll(selector)].find(({ textContent }) => words.test(textContent));
    const until = async (found) => {
      while (!found()) await new Promise((resolve) => setTimeout(resolve, 5));
      return found();
    };
    if (new URLSearchParams(location.search).get('day') === `${wanted}`) return;
    find('.menu button', /Menu/).click();
    (await until(() => find('nav button', /Calendar/))).click();
    (await until(() => find('.day .number', new RegExp(`^${wanted}$`)))).click();
    await until(() => new URLSearchParams(location.search).get('day') === `${wanted}`);
    await until(() => !document.querySelector('dialog:modal, .changing'));
  }, number);
  return Number(new URL(await page.evaluate(() => location.href)).searchParams.get('seed'));
}

/** As another tab would change them. */
export function changeSettings(page, changes) {
  const change = ([key, changed]) => {
    const save = JSON.parse(localStorage.getItem(key));
    Object.assign(save.settings, changed, { revision: save.settings.revision + 1 });
    localStorage.setItem(key, JSON.stringify(save));
    dispatchEvent(new StorageEvent('storage', { key }));
  };
  return page.evaluate(change, [SAVE_KEY, changes]);
}

/**
 * The novice's commands, and up to `most` ticks at which its prompt, its station or its buttons are
 * first what they are. The first and the last are among them. Each says which dial or jar is `needed`.
 */
export async function novicesCook(day, seed, most) {
  const plan = planFor(day, seed);
  await STATION_PROMPTS.load(setupFor(plan));
  let percept;
  const cook = new CookRun(plan, mirror(), {
    player: botFor(plan, 'novice'),
    onPercept: (latest) => (percept = latest),
  });
  const firsts = new Map();
  while (!cook.over && !cook.kitchen.served && cook.kitchen.tick < LONGEST_TICKS) {
    const { tick, focus } = cook.kitchen;
    const prompt = promptFor(cook, percept);
    const { actions, dial, tool } = controlsFor(cook);
    const jar = tool && actions.find(({ id }) => id === 'dip')?.hotspots[0];
    // Once the food is off the heat, the camera follows it and leaves the dial to its buttons.
    const needed = [whyNotServe(cook) && dial?.hotspot, jar].filter(Boolean);
    const looks = [focus, prompt?.text, ...actions.map(({ id }) => id)].join();
    if (!firsts.has(looks) && (prompt || tick === 0)) firsts.set(looks, { tick, focus, needed });
    await runUntil(cook, tick + LOOK_EVERY_TICKS);
  }
  const all = [...firsts.values()];
  const count = Math.min(most, all.length);
  const moments = Array.from(
    { length: count },
    (_, index) => all[Math.round((index * (all.length - 1)) / Math.max(count - 1, 1))],
  );
  return { commands: cook.commands, moments };
}

/** Gives the commands that are due between the page's tick and `last`. */
export function cookOn(page, commands, last) {
  const follow = async ([all, end, strokeTicks]) => {
    const { step, send, state } = window.toastsim;
    const start = state().tick;
    let previous;
    for (const { tick, command } of all.filter(({ tick }) => tick >= start && tick < end)) {
      const ahead = tick - state().tick;
      const isStroke = 'x' in command && command.type === previous?.type;
      if (ahead > (isStroke ? strokeTicks : 0)) await step(ahead);
      send(command);
      previous = command;
    }
    await step(end - state().tick);
  };
  return page.evaluate(follow, [commands, last, STROKE_TICKS]);
}

/** Once the page has been laid out at this size, and the camera has framed what that leaves. */
export async function showAt(page, [width, height]) {
  const isResized = page.viewportSize().width !== width || page.viewportSize().height !== height;
  if (isResized) await page.setViewportSize({ width, height });
  // The bar takes a frame to find its columns, and the camera hears of that in the next.
  await page.evaluate(
    async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      await window.toastsim.step(0);
    },
    isResized ? 2 : 1,
  );
}
