import { describe, expect, test } from 'vitest';

import { SAVE_KEY, SaveKeeper } from '../../src/career/keeper.ts';
import { withVerdict } from '../../src/career/occasion.ts';
import {
  NEW_SAVE,
  readSave,
  saveText,
  withCareer,
  withImport,
  withSettings,
} from '../../src/career/save.ts';
import { tipsLeft } from '../../src/career/tips.ts';
import { readUnderWay } from '../../src/career/under-way.ts';
import { resumeCook } from '../../src/game/recording.ts';
import { mirror } from '../support/backends.ts';
import { fixture } from '../support/fixtures.ts';
import { denied, storeOf } from '../support/stores.ts';

const frozenSave = fixture('save-v1.json');
const passed =
  (day, score = 9) =>
  (save) =>
    withCareer(save, (career) =>
      withVerdict(career, { occasion: { kind: 'calendar', day } }, { score }),
    );

const tabOn = (store, tab = storeOf()) =>
  new SaveKeeper(
    () => store,
    () => tab,
  );

describe('the frozen samples', () => {
  test('a version 1 save opens with all that it held', () => {
    const { career, settings } = readSave(frozenSave);
    expect(career.days[1]).toMatchObject({
      tries: 1,
      score: 10,
      picture: expect.stringMatching(/^data:image\/jpeg/),
    });
    expect(career).toMatchObject({
      days: { 3: { skipped: true } },
      daily: { '2030-01-31': 8.4 },
      bought: ['table_knife'],
    });
    expect(settings).toMatchObject({
      volume: 0.5,
      speed: 0.75,
      textScale: 1.15,
      gear: ['table_knife'],
    });
    expect(tipsLeft(career)).toBeGreaterThan(0);
  });

  test('a version 1 cook opens, and cooks on to where it was left', async () => {
    const { occasion, recording } = readUnderWay(fixture('cook-v1.json'));
    const { kitchen } = await resumeCook(recording, mirror());
    expect(occasion).toEqual({ kind: 'calendar', day: 2 });
    expect(kitchen).toMatchObject({
      tick: 300,
      stations: { toaster: { leverDown: true } },
      items: [{ food: 'sourdough' }],
    });
  });
});

describe('export and import', () => {
  const save = readSave(frozenSave);

  test('an export reads back the same, also with a byte order mark, CRLF and another key order', () => {
    const reversed = (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).toReversed())
        : value;
    expect(readSave(saveText(save))).toEqual(save);
    expect(readSave(`\uFEFF${JSON.stringify(save, reversed, 2).replaceAll('\n', '\r\n')}`)).toEqual(
      save,
    );
  });

  test('an import adds to progress, pays nothing twice, and leaves settings that were changed here', () => {
    const here = withSettings(passed(16)(NEW_SAVE), { volume: 1 });
    const once = withImport(here, { ...save, settings: { ...save.settings, revision: 999 } });
    expect(Object.keys(once.career.days)).toEqual(['1', '2', '3', '16']);
    expect(once.settings).toEqual(here.settings);
    expect(withImport(once, save).career).toEqual(once.career);
  });

  test('a browser whose settings were never changed takes the file’s', () => {
    expect(withImport(passed(16)(NEW_SAVE), save).settings).toEqual(save.settings);
  });

  test('an import that would take the save past a limit is refused', () => {
    const bought = Array.from({ length: 200 }, (_, index) => `ware ${index}`);
    const hoard = readSave({ ...NEW_SAVE, career: { ...NEW_SAVE.career, bought } });
    expect(() => withImport(save, hoard)).toThrow('limit of 200');
  });

  test.each([
    [(file) => (file.version = 3), 'from a newer TOASTSIM'],
    [(file) => (file.career.days[1].score = 11), 'career.days.1.score must be <=10'],
    [(file) => (file.career.days[1].picture = 'plate.jpg'), 'picture must be a JPEG data URL'],
    [(file) => (file.career.daily['31/01/2030'] = 7), 'must be a date such as'],
    [(file) => (file.career.daily['2030-02-30'] = 7), 'must be a date such as'],
    [(file) => (file.career.bought = Array(201).fill('wok')), 'limit of 200'],
    [(file) => (file.settings.speed = 0.1), 'settings.speed must be >=0.5'],
    [(file) => (file.career.days[99] = file.career.days[2]), 'career.days.99 must be a day'],
  ])('a wrong save names the place and the cause: %#', (spoil, message) => {
    const file = JSON.parse(frozenSave);
    spoil(file);
    expect(() => readSave(JSON.stringify(file))).toThrow(message);
  });
});

describe('the stored save', () => {
  test('two tabs keep each other’s days and settings, even when one write overtakes the other', () => {
    const store = storeOf();
    const [first, second] = [tabOn(store), tabOn(store)];
    first.update(passed(1));
    second.update((save) => withSettings(save, { volume: 0.1 }));
    const beforeTheRace = store.items[SAVE_KEY];
    first.update((save) => withSettings(passed(2)(save), { captions: false }));
    store.items[SAVE_KEY] = beforeTheRace;
    second.update(passed(13));
    // As on hearing the other tab's write.
    first.update();
    const { career, settings } = tabOn(store).save;
    expect(Object.keys(career.days)).toEqual(['1', '2', '13']);
    expect(settings).toMatchObject({ volume: 0.1, captions: false });
  });

  test('with storage that throws, progress lives on in memory', () => {
    const keeper = new SaveKeeper(denied, denied);
    expect(keeper.failing).toBe(true);
    keeper.update(passed(1));
    expect(keeper).toMatchObject({
      failing: true,
      save: { career: { days: { 1: { score: 9 } } } },
    });
  });

  test('a full store keeps what it had, and catches up when there is room', () => {
    const store = storeOf();
    const keeper = tabOn(store);
    keeper.update(passed(1));
    store.room = store.items[SAVE_KEY].length;
    keeper.update(passed(2));
    expect([keeper.failing, Object.keys(readSave(store.items[SAVE_KEY]).career.days)]).toEqual([
      true,
      ['1'],
    ]);
    store.room = Infinity;
    keeper.update();
    expect([keeper.failing, Object.keys(readSave(store.items[SAVE_KEY]).career.days)]).toEqual([
      false,
      ['1', '2'],
    ]);
  });

  test('a grade that a full store refused outlasts a reload, and is written once there is room', () => {
    const [store, tab] = [storeOf({}, 0), storeOf()];
    tabOn(store, tab).update(passed(1));
    expect(tabOn(store, tab)).toMatchObject({ failing: true, save: passed(1)(NEW_SAVE) });
    store.room = Infinity;
    tabOn(store, tab);
    expect([tabOn(store).save, tab.items]).toEqual([passed(1)(NEW_SAVE), {}]);
  });

  test.each([
    ['cut short', frozenSave.slice(0, 200), 'not valid JSON'],
    ['newer', JSON.stringify({ ...NEW_SAVE, version: 3 }), 'from a newer TOASTSIM'],
    ['not a save', 'null', 'not a TOASTSIM save'],
  ])('one that is %s is never overwritten, and a new one is kept beside it', (_, text, reason) => {
    const store = storeOf({ [SAVE_KEY]: text });
    tabOn(store).update(passed(1));
    const { aside, save } = tabOn(store);
    expect(store.items[SAVE_KEY]).toBe(text);
    expect(aside).toEqual([{ key: SAVE_KEY, text, reason: expect.stringContaining(reason) }]);
    expect(save.career.days[1].score).toBe(9);
  });

  test('what an older version stored beside a newer save is taken up by the newer version', () => {
    const [newer, older] = [1, 2].map((day) => saveText(passed(day)(NEW_SAVE)));
    const store = storeOf({ [SAVE_KEY]: newer, [`${SAVE_KEY}.2`]: older });
    expect(Object.keys(tabOn(store).save.career.days)).toEqual(['1', '2']);
  });
});
