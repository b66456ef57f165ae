import { type Briefing, bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { look, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import { RULES } from '../rules/bowl.ts';
import { BOWL, RIM, SIDE, type Wanted, whiskAt } from '../state.ts';
import { LAPS } from '../strokes.ts';

/** The cook looks again after so many points of a lap. */
const POINTS_PER_LOOK = 8;

const { seenIn, glance, until } = eyesOn(RULES);

/** A heavy hand goes on tapping until the shell caves in. */
function* crack(chore: Chore<Wanted>, isHeavy: boolean): Script {
  for (const id of chore.ids) {
    let { crack: seen } = seenIn(yield* bring({ ...chore, ids: [id] }, RIM));
    while (seen !== null && (isHeavy || seen < 1)) {
      const before = seen;
      yield [{ type: 'bowl.tap' }];
      seen = (yield* until((now) => now.crack !== before)).crack;
    }
    if (seen !== null) yield [{ type: 'bowl.open' }];
    yield* until((now) => now.crack === null);
  }
}

function* whisk(chore: Chore<Wanted>, { chores }: Briefing, isIdle: boolean): Script {
  const step = chores.filter((each) => each.step === chore.step);
  // All that the step names is whisked at once, with the first of it.
  if (step[0] !== chore) return;
  const ids = step.flatMap((each) => each.ids);
  const { items } = yield* look();
  const strangers = items.filter(({ id, slot }) => slot === BOWL && !ids.includes(id));
  yield strangers.map(({ id: item }) => ({ type: 'carry', item, to: SIDE }));
  yield* bring({ ...chore, ids }, BOWL);
  let at = LAPS[0]!;
  yield [whiskAt(at, false), whiskAt(at, true)];
  for (let next = 1; !(yield* glance()).isSmooth; next += POINTS_PER_LOOK) {
    const points = Array.from(
      { length: POINTS_PER_LOOK },
      (_, each) => LAPS[(next + each) % LAPS.length]!,
    );
    yield points.map((point) => whiskAt(point, true));
    at = points.at(-1)!;
    if (isIdle) break;
  }
  yield [whiskAt(at, false)];
}

export const BOT: StationBot<Wanted> = {
  *cook(chore, briefing) {
    const errs = !briefing.careful && chore.mistake !== 'none';
    yield* chore.verb === 'crack' ? crack(chore, errs) : whisk(chore, briefing, errs);
  },
};
