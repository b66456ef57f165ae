// Plates from random play: a scripted cook who dozes, fumbles and mis-sets things, judged at odd moments.
import { botFor } from '../../../src/bots/bots.ts';
import { BOT_STYLES } from '../../../src/bots/styles.ts';
import { verbCalled } from '../../../src/content/catalogue.ts';
import { randomStream } from '../../../src/engine/math/random.ts';
import { CookRun } from '../../../src/game/cook-run.ts';
import { controlsFor, turnDial } from '../../../src/game/controls.ts';
import { runUntil } from '../../../src/game/pacing.ts';
import { findingsOn } from '../../../src/game/findings.ts';
import { piecesOf } from '../../../src/scoring/served.ts';
import { secondsToTicks } from '../../../src/sim/clock.ts';
import { itemsOf } from '../../../src/sim/items/item.ts';
import { stationIn } from '../../../src/sim/station.ts';
import { mirror } from '../../support/backends.ts';
import { planFor } from '../../support/cooking.ts';
import { loadWords } from '../../support/words.ts';

const LONGEST_SECONDS = 90;
const MOST_SECONDS_APART = 12;

export function anythingOffered(scene, random) {
  const { actions, dial, tool } = controlsFor(scene);
  const offered = [
    ...actions.map(({ command }) => command).filter(({ type }) => type !== 'serve'),
    dial && turnDial(dial, random.whole(0, 10)),
    tool?.tilt?.to(random.between(0, 1)),
  ].filter(Boolean);
  return offered.length > 0 ? [random.pick(offered)] : [];
}

function clumsy(player, random) {
  const slipsPerSecond = random.pick([0, 0.05, 0.15, 0.4]);
  let wakingTick = 0;
  return (tick, percept, scene) => {
    if (tick < wakingTick) return [];
    if (random.between(0, 1) > slipsPerSecond / secondsToTicks(1))
      return player(tick, percept, scene);
    if (random.whole(0, 1) === 0) return anythingOffered(scene, random);
    wakingTick = tick + secondsToTicks(random.between(0.5, 12));
    return [];
  };
}

/** The kitchen as the judge would have it now. */
export async function servedBy(cook) {
  const fields = await cook.fields();
  const { kitchen, setup } = cook;
  return {
    kitchen,
    setup,
    wordsOf: (surface) => fields.get(surface),
    standards: setup.recipe.tuning.judge,
  };
}

/**
 * Each finding, with what a condition may look at: `served`, and for a step's finding its `task`, its
 * `pieces`, and its station's `state` and `setup`.
 */
export function findingsWithContext(served) {
  const ofTasks = served.setup.recipe.tasks.flatMap((task) => {
    if (itemsOf(task.portion.name, served).length === 0) return [];
    const { state, setup } = stationIn(task.station, served);
    const pieces = piecesOf(task.portion, served);
    return verbCalled(task.verb)
      .judge(task, served, setup, state)
      .map((finding) => ({ finding, served, task, pieces, state, setup }));
  });
  const keys = new Set(ofTasks.map(({ finding }) => finding.criterion.key));
  const others = findingsOn(served.kitchen, served.setup, served.wordsOf).filter(
    ({ criterion }) => !keys.has(criterion.key),
  );
  return [...ofTasks, ...others.map((finding) => ({ finding, served }))];
}

export async function* randomPlates(day, seed) {
  const plan = planFor(day, seed);
  const random = randomStream(seed, `plates ${plan.day.title}`);
  const player = clumsy(
    botFor(plan, random.pick(BOT_STYLES.filter((style) => style !== 'plodding'))),
    random,
  );
  const cook = new CookRun(plan, mirror(), { player });
  await loadWords(cook.setup);
  while (!cook.over && cook.kitchen.tick < secondsToTicks(LONGEST_SECONDS)) {
    await runUntil(cook, cook.kitchen.tick + secondsToTicks(random.between(2, MOST_SECONDS_APART)));
    yield await servedBy(cook);
  }
}
