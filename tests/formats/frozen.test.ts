// Files as they were once written. They must always open, and what they give today is pinned.
// A change of the rules pins that again, and makes the cooks of version 2 again:
//   REMAKE=1 npx vitest run --mode everything tests/formats/frozen -u
import { readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

import { readSharedResult } from '../../bench/results/link.ts';
import { play } from '../../src/bots/bots.ts';
import { cardOf, readCard } from '../../src/career/card.ts';
import { weekAtStake } from '../../src/career/occasion.ts';
import { readSave, saveText } from '../../src/career/save.ts';
import { readUnderWay, underWayOf } from '../../src/career/under-way.ts';
import { orderFor } from '../../src/career/week/orders.ts';
import { withChoice } from '../../src/career/week/week.ts';
import { DAYS } from '../../src/content/days.ts';
import { CHOICES } from '../../src/content/service/choices.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { readLabWork } from '../../src/formats/lab-work.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { readReplay, replayText } from '../../src/formats/replay.ts';
import { readTuningFile, tuningFileText } from '../../src/formats/tuning-file.ts';
import { calendarNumberOf } from '../../src/game/calendar-number.ts';
import { readDay } from '../../src/game/days.ts';
import { recordingOf, resumeCook } from '../../src/game/recording.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { verify } from '../../src/game/verify.ts';
import { openLabLink } from '../../src/lab/keeping/lab-link.ts';
import { afterMorning } from '../fairness/weeks.ts';
import { mirror, QUICK } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { fixture, fixturePath } from '../support/fixtures.ts';
import { ADDRESS } from '../support/links.ts';

const withoutCheckpoints = (replay) => ({ ...replay, checkpoints: [] });

/** The files of version 2 that hold a cook. The day beside them is never made again. */
async function remake() {
  const write = (name, text) => writeFileSync(fixturePath(`version-2/${name}`), text);
  const changes = { 'foods.white.sugar': 1.1 };
  const plan = planFor(readDay(fixture('version-2/day.json')), 3, applyTuning(changes));
  const { replay } = await play(plan, 'careful', mirror());
  const halfWay = await resumeCook({ ...replay, ticks: 900 }, mirror());
  const cook = underWayOf({ kind: 'file' }, recordingOf(halfWay));
  const save = readSave(fixture('0.1.0/save.json'));
  save.career.days[30] = { tries: 2, skipped: false, score: 8.5, picture: null };
  const week = withChoice(
    await afterMorning({ seed: 3, begun: 1000, log: [] }, 'careful'),
    CHOICES[0],
  );
  const { occasion, ...tuesday } = orderFor(week, [week]);
  const served = await play({ ...tuesday, tuning: DEFAULT_TUNING }, 'careful', mirror());
  const begun = await resumeCook({ ...served.replay, ticks: 900 }, mirror());
  save.career.weeks = [week];
  write('morning.cook.json', JSON.stringify(underWayOf(occasion, recordingOf(begun))));
  write('morning.link.txt', await linkTo(served.replay, ADDRESS));
  write('replay.json', replayText(replay));
  write('link.txt', await linkTo(replay, ADDRESS));
  write('cook.json', JSON.stringify(cook));
  write('card.json', JSON.stringify(cardOf(cook, { tip: 4, opened: ['Layers'] })));
  write('save.json', saveText(save));
  write('tuning.json', tuningFileText(changes));
}

if (process.env.REMAKE) await remake();

const READERS = [
  [/\.jsonl$/, (text) => text.trim().split('\n').map(readDay)],
  [/^bench/, readSharedResult],
  [/lab-link/, openLabLink],
  [/lab-work/, (text) => readLabWork(text, 'lab work')],
  [/tuning-values/, JSON.parse],
  [/replay/, readReplay],
  [/link/, readLink],
  [/day/, readDay],
  [/save/, readSave],
  [/cook/, readUnderWay],
  [/card/, readCard],
  [/tuning/, readTuningFile],
];

test.each(
  readdirSync(fixturePath(''), { recursive: true }).filter((name) => /\.[a-z]+$/.test(name)),
)('%s opens', async (name) => {
  const [, read] = READERS.find(([pattern]) => pattern.test(name));
  expect(await read(fixture(name))).toBeTruthy();
});

describe('version 1', () => {
  const written = (name) => fixture(`0.1.0/${name}`);
  const STATIONS = ['toaster', 'knife', 'oven', 'hob', 'grill', 'torch', 'outdoors', 'breakfast'];

  test('each replay shows its card, and makes the plate that is pinned', async () => {
    const given = {};
    for (const name of ['replay-v1.json', ...STATIONS.map((id) => `0.1.0/${id}.replay.json`)]) {
      const file = JSON.parse(fixture(name));
      const checked = await verify(readReplay(file), mirror());
      expect(checked, name).toMatchObject({
        recorded: file.scorecard,
        day: file.day.number,
        rulesChanged: true,
      });
      given[name] = `${file.scorecard.score} then, ${checked.score} now, ${checked.hash}`;
    }
    await expect(`${JSON.stringify(given, null, 2)}\n`).toMatchFileSnapshot('frozen-outcomes.json');
  });

  test.each(DAYS.slice(0, 28).filter(({ number }) => !QUICK || number % 7 === 0))(
    'the careful replay of day $number shows its card, and still earns an A or better',
    async ({ number }) => {
      const file = JSON.parse(written(`careful/${number}.replay.json`));
      expect(await verify(readReplay(file), mirror())).toMatchObject({
        recorded: file.scorecard,
        day: number,
        grade: expect.stringMatching(/[SA]/),
      });
    },
  );

  test.each(STATIONS)(
    'the %s replay keeps all but its day, and can be shared again',
    async (id) => {
      const file = JSON.parse(written(`${id}.replay.json`));
      const replay = readReplay(file);
      expect(replay).toEqual({ ...file, version: 2, day: readDay(file.day) });
      expect(readReplay(replayText(replay))).toEqual(replay);
      const linked = await readLink(await linkTo(replay, ADDRESS));
      expect(withoutCheckpoints(linked)).toEqual(withoutCheckpoints(replay));
    },
  );

  test.each([
    ['link-v1.txt', 'replay-v1.json'],
    ['0.1.0/toaster.link.txt', '0.1.0/toaster.replay.json'],
  ])('%s holds the cook of %s', async (link, replay) => {
    expect(withoutCheckpoints(await readLink(fixture(link)))).toEqual(
      withoutCheckpoints(readReplay(fixture(replay))),
    );
  });

  test('a day is the recipe for the same dish, and can be cooked', async () => {
    const day = readDay(fixture('day-v1.json'));
    expect(day).toMatchObject({
      title: 'Thé pour deux ☕',
      items: { toast: 'rye' },
      steps: [
        { do: 'toast', browning: 0.55, board: ['white', 'rye'] },
        { do: 'spread', with: 'honey', thickness: 0.16, mistake: 'laysItThick' },
      ],
      gear: { toaster: 'quartz_toaster', knife: 'palette_knife' },
      weights: { 'bench.spill': 12 },
    });
    expect((await play(planFor(day), 'careful', mirror())).result.grade).toBe('S');
  });

  test('every day of the calendar keeps its number', () => {
    const days = written('calendar.jsonl').trim().split('\n').map(readDay);
    expect(days.map((day) => calendarNumberOf(day))).toEqual(
      Array.from({ length: 28 }, (_, at) => at + 1),
    );
  });

  test('a save opens whole', () => {
    const file = JSON.parse(written('save.json'));
    expect(readSave(file)).toEqual({ ...file, version: 2, career: { ...file.career, weeks: [] } });
  });

  test('a cook under way comes back as its replay is at that tick', async () => {
    const { recording } = readUnderWay(written('cook.json'));
    const replay = readReplay(written('hob.replay.json'));
    const resumed = await resumeCook(recording, mirror());
    const watched = await resumeCook({ ...replay, ticks: recording.ticks }, mirror());
    expect([resumed.kitchen.tick, await resumed.hash()]).toEqual([900, await watched.hash()]);
  });

  test.each([
    { kind: 'daily', date: '2030-01-31' },
    { kind: 'endless', index: 4 },
  ])(
    'a cook of a $kind order comes back with the order that it had, as does its card',
    (occasion) => {
      const cook = { ...JSON.parse(written('cook.json')), occasion };
      const read = readUnderWay(cook);
      expect(read).toMatchObject({ occasion, recording: { day: readDay(cook.recording.day) } });
      const card = { format: 'toastsim-card', version: 1, cook, reward: { tip: 4, opened: [] } };
      expect(readCard(card)).toEqual(cardOf(read, card.reward));
    },
  );
});

describe('version 2', () => {
  const written = (name) => fixture(`version-2/${name}`);

  test('the replay and the link verify', async () => {
    for (const replay of [
      readReplay(written('replay.json')),
      await readLink(written('link.txt')),
    ]) {
      expect(replay.day).toEqual(readDay(written('day.json')));
      expect(await verify(replay, mirror())).toMatchObject({ verified: true, grade: 'S' });
    }
  });

  test(
    'the week waits for its morning under way, whose link verifies',
    { timeout: 120_000 },
    async () => {
      const { occasion, recording } = readUnderWay(written('morning.cook.json'));
      const replay = await readLink(written('morning.link.txt'));
      expect(weekAtStake(readSave(written('save.json')).career, occasion).log).toHaveLength(2);
      expect(recording.commands).toEqual(replay.commands.filter(({ tick }) => tick < 900));
      expect(await verify(replay, mirror())).toMatchObject({ verified: true });
    },
  );

  test('the cook under way comes back to the bit', async () => {
    const cook = await resumeCook(readUnderWay(written('cook.json')).recording, mirror());
    const { checkpoints } = readReplay(written('replay.json'));
    expect({ tick: cook.kitchen.tick, hash: await cook.hash() }).toEqual(checkpoints[14]);
  });

  test.each([
    ['save.json', readSave],
    ['card.json', readCard],
  ])('%s opens whole', (name, read) => {
    expect(read(written(name))).toEqual(JSON.parse(written(name)));
  });
});
