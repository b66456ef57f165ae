import fc from 'fast-check';
import { expect, test } from 'vitest';

import { cardOf } from '../../src/career/card.ts';
import { CookKeeper } from '../../src/career/cook-keeper.ts';
import { orderOf, readUnderWay, underWayOf } from '../../src/career/under-way.ts';
import { COOK_KEY } from '../../src/career/waiting-cooks.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordingOf, resumeCook } from '../../src/game/recording.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';
import { fixture } from '../support/fixtures.ts';
import { denied, storeOf } from '../support/stores.ts';

const toasting = () =>
  cookBy(planFor(1, 5), [...load('white'), { type: 'toaster.lever', down: true }, 1]);
const recording = recordingOf((await toasting()).cook);
const dayOne = underWayOf({ kind: 'calendar', day: 1 }, recording);
const daily = underWayOf({ kind: 'daily', date: '2030-01-31' }, recording);
const dropped = underWayOf({ kind: 'file' }, recording);

const tabOn = (browser, tab = storeOf()) =>
  new CookKeeper(
    () => tab,
    () => browser,
  );
const changed = (cook, changes) => ({ ...cook, recording: { ...cook.recording, ...changes } });
const untouched = (cook) => changed(cook, { commands: [], ticks: 0 });
const waited = (cook, ticks) => changed(cook, { ticks: cook.recording.ticks + ticks });

function turned(cook, level) {
  const { commands, ticks: tick } = cook.recording;
  const command = { type: 'toaster.dial', level };
  return changed(cook, { commands: [...commands, { tick, command }], ticks: tick + 1 });
}

test('a cook goes on from storage to the same bits as one that was never left', async () => {
  const browser = storeOf();
  tabOn(browser).take(dayOne);
  const resumed = await resumeCook(tabOn(browser).latest.cook.recording, mirror());
  const { cook } = await toasting();
  await Promise.all([runUntil(resumed, 300), runUntil(cook, 300)]);
  expect(await resumed.hash()).toBe(await cook.hash());
});

test('a cook that is left for another order waits, and is found by asking for its own', () => {
  const browser = storeOf();
  const tab = tabOn(browser);
  tab.take(daily);
  tab.take(untouched(dayOne));
  const later = tabOn(browser);
  expect(later.latest.cook).toBeUndefined();
  expect(later.waitingFor({ ...orderOf(daily), seed: 9 })).toEqual(daily);
  expect(
    later.waitingFor({ ...orderOf(daily), occasion: { kind: 'daily', date: '2030-02-01' } }),
  ).toBeUndefined();
});

test('each tab finds its own after a reload, and finishing one leaves the other', () => {
  const [browser, left] = [storeOf(), storeOf()];
  tabOn(browser, left).take(dayOne);
  tabOn(browser).take(daily);
  const reloaded = tabOn(browser, left);
  expect(reloaded.latest.cook).toEqual(dayOne);
  reloaded.drop(turned(dayOne, 3));
  expect([reloaded.inHand, reloaded.waiting.all()]).toEqual([undefined, [daily]]);
});

test('a stale tab cannot overwrite a newer cook, and knows that it is behind', () => {
  const browser = storeOf();
  const [stale, fresh] = [tabOn(browser), tabOn(browser)];
  const newer = waited(turned(dayOne, 3), 100);
  stale.take(dayOne);
  fresh.take(newer);
  expect(stale.overtaking(dayOne)).toEqual(newer);
  stale.keep(waited(dayOne, 10));
  expect(tabOn(browser).latest.cook).toEqual(newer);

  const otherWay = turned(waited(dayOne, 10), 9);
  stale.keep(otherWay);
  expect(tabOn(browser).waiting.all()).toEqual([otherWay, newer]);
  stale.drop(otherWay);
  expect(tabOn(browser).waiting.all()).toEqual([newer]);
});

test.each([false, true])(
  'time spent watching the toast is work too, whichever is stored first: %s',
  (swapped) => {
    const browser = storeOf();
    const forks = [waited(dayOne, 500), waited(turned(dayOne, 9), 600)];
    for (const cook of swapped ? forks.toReversed() : forks) tabOn(browser).take(cook);
    const later = tabOn(browser);
    expect([later.waiting.all(), later.overtaking(forks[0])]).toEqual([
      forks.toReversed(),
      undefined,
    ]);
  },
);

test('a cook that another tab has finished does not come back, and one that it has only put by stays', () => {
  const browser = storeOf();
  const [first, second] = [tabOn(browser), tabOn(browser)];
  const text = JSON.stringify(dayOne);
  first.take(dayOne);
  second.take(dayOne);
  first.take(untouched(daily));
  expect(second.noticeRemoval(text)).toBe(false);
  first.drop(dayOne);
  expect(second.noticeRemoval(text)).toBe(true);
  second.take(untouched(daily));
  expect(tabOn(browser).waiting.all()).toEqual([]);
});

test('a visiting order outlasts a reload and a closed tab, and the player’s own waits behind it', () => {
  const [browser, tab] = [storeOf(), storeOf()];
  tabOn(browser, tab).take(dayOne);
  tabOn(browser, tab).take(dropped);
  const reloaded = tabOn(browser, tab);
  expect([reloaded.latest.cook, reloaded.home.cook]).toEqual([dropped, dayOne]);
  reloaded.take(dayOne);
  expect(tabOn(browser).waiting.all()).toEqual([dayOne, dropped]);
});

test('a card outlasts a reload and a visiting order, and goes when the next cook begins', () => {
  const [browser, tab] = [storeOf(), storeOf()];
  const card = cardOf(dayOne, { tip: 6, opened: [] });
  tabOn(browser, tab).showCard(card);
  expect(tabOn(browser, tab).card).toEqual(card);
  tabOn(browser, tab).take(dropped);
  expect(tabOn(browser, tab)).toMatchObject({ card: undefined, home: { card } });
  tabOn(browser, tab).showCard(card);
  expect(tabOn(browser, tab)).toMatchObject({ card, inHand: undefined });
  expect(tabOn(browser).waiting.all()).toEqual([dropped]);
  tabOn(browser, tab).take(untouched(daily));
  expect(tabOn(browser, tab).card).toBeUndefined();
});

test('a full store loses no cook to make room, and catches up when there is some', () => {
  const browser = storeOf();
  tabOn(browser).take(dayOne);
  browser.room = browser.used + 10;
  const tab = tabOn(browser);
  tab.take(daily);
  expect([tab.waiting.all(), tabOn(browser).waiting.all()]).toEqual([[daily, dayOne], [dayOne]]);
  browser.room = Infinity;
  tab.waiting.catchUp();
  expect([tab.waiting.unwritten, tabOn(browser).waiting.all()]).toEqual([[], [daily, dayOne]]);
});

test('cooks are held in memory when storage throws, and a damaged one is left alone', () => {
  const tab = new CookKeeper(denied, denied);
  tab.take(dayOne);
  tab.take(daily);
  expect(tab.waiting.all()).toEqual([daily, dayOne]);

  const browser = storeOf({ [COOK_KEY]: '{"format":' });
  const beside = tabOn(browser);
  beside.take(dayOne);
  beside.keep(waited(dayOne, 5));
  expect(tabOn(browser).waiting.all()).toEqual([waited(dayOne, 5)]);
  beside.drop(waited(dayOne, 5));
  expect(browser.items).toEqual({ [COOK_KEY]: '{"format":' });
});

test('what 0.1.0 stored is found where it left it', () => {
  const text = fixture('0.1.0/cook.json');
  const shared = { ...readUnderWay(text), occasion: { kind: 'shared' } };
  const tab = storeOf({ [COOK_KEY]: text, 'toastsim.shared': JSON.stringify(shared) });
  expect(tabOn(storeOf({ [COOK_KEY]: text })).latest.cook).toEqual(readUnderWay(text));
  expect(tabOn(storeOf(), tab)).toMatchObject({
    latest: { cook: shared },
    home: { cook: readUnderWay(text) },
  });
});

/** Tick by tick, so that a cook passed through another exactly when its text starts with the other's. */
function historyOf({ occasion, recording: { commands, ticks } }) {
  const movesAt = (_, at) => JSON.stringify(commands.filter(({ tick }) => tick === at));
  return occasion.kind + Array.from({ length: ticks }, movesAt).join('');
}

test('whatever three tabs do, no tick of any cook is lost, and no cook is stored twice', () => {
  const orders = [dayOne, daily, dropped].map(untouched);
  const deed = fc.tuple(
    fc.nat(2),
    fc.constantFrom('begin', 'goBack', 'turn', 'wait', 'reload', 'room'),
    fc.nat(8),
  );
  const holds = fc.property(fc.array(deed, { minLength: 15, maxLength: 30 }), (deeds) => {
    const browser = storeOf();
    const stores = [storeOf(), storeOf(), storeOf()];
    const tabs = stores.map((store) => tabOn(browser, store));
    const made = [];
    for (const [index, what, pick] of deeds) {
      const tab = tabs[index];
      const waiting = tab.waiting.all();
      if (what === 'begin' || !tab.inHand) tab.take(orders[pick % orders.length]);
      if (what === 'goBack' && waiting.length > 0) tab.take(waiting[pick % waiting.length]);
      if (what === 'turn') tab.keep(turned(tab.inHand, pick + 1));
      if (what === 'wait') tab.keep(waited(tab.inHand, pick));
      if (what === 'room') browser.room = pick % 2 ? Infinity : browser.used;
      if (what === 'reload' && tab.waiting.unwritten.length === 0)
        tabs[index] = tabOn(browser, stores[index]);
      if (tab.inHand.recording.commands.length > 0) made.push(tab.inHand);
    }
    browser.room = Infinity;
    for (const tab of tabs) tab.waiting.catchUp();
    const stored = tabOn(browser).waiting.all();
    const histories = stored.map(historyOf);
    const holdersOf = (cook) => histories.filter((each) => each.startsWith(historyOf(cook))).length;
    expect(made.filter((cook) => holdersOf(cook) === 0)).toEqual([]);
    expect(stored.map(holdersOf)).toEqual(stored.map(() => 1));
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});
