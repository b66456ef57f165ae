// Whatever is done to a file or a link, it is refused in one line or it loads, and what loads can be cooked.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { play } from '../../src/bots/bots.ts';
import { readUnderWay, underWayOf } from '../../src/career/under-way.ts';
import { dayToDo } from '../../src/career/calendar.ts';
import { cardOf, readCard } from '../../src/career/card.ts';
import { readSave } from '../../src/career/save.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { readDay } from '../../src/game/days.ts';
import { decodeText } from '../../src/formats/text/file-text.ts';
import { InputError } from '../../src/formats/text/input-error.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordingOf, resumeCook } from '../../src/game/recording.ts';
import { readReplay } from '../../src/formats/replay.ts';
import { readTuningFile, tuningFileText } from '../../src/formats/tuning-file.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import save from '../fixtures/save-v1.json';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';
import { fixture } from '../support/fixtures.ts';
import { ADDRESS, heldBy, linkHolding } from '../support/links.ts';

const RUNS = { seed: 1, numRuns: 400 };
const backend = mirror();
const changes = { 'foods.brioche.sugar': 2.5 };
const { replay } = await play(planFor(3, 1, applyTuning(changes)), 'careful', backend);
const { cook } = await cookBy(planFor(1, 1, applyTuning(changes)), [load('white')], backend);
const underWay = underWayOf({ kind: 'calendar', day: 1 }, recordingOf(cook));
const link = await linkTo(replay, ADDRESS);

const firstTicks = (cook) => runUntil(cook, 2);
const resume = (recorded) => resumeCook(recorded, backend, {}, firstTicks);
const cookDay = (day) => firstTicks(new CookRun(planFor(day), backend));

const FORMATS = {
  day: { samples: DAYS, read: readDay, use: cookDay },
  'day of version 1': {
    samples: fixture('0.1.0/calendar.jsonl').trim().split('\n').map(JSON.parse),
    read: readDay,
    use: cookDay,
  },
  replay: {
    samples: [replay, JSON.parse(fixture('replay-v1.json'))],
    read: readReplay,
    use: resume,
  },
  autosave: {
    samples: [underWay, JSON.parse(fixture('cook-v1.json'))],
    read: readUnderWay,
    use: ({ recording }) => resume(recording),
  },
  card: {
    samples: [cardOf(underWay, { tip: 6, opened: [] })],
    read: readCard,
    use: (card) => resume(card.cook.recording),
  },
  save: { samples: [save], read: readSave, use: ({ career }) => dayToDo(career) },
  link: { samples: [heldBy(link)], read: (text) => readLink(linkHolding(text)), use: resume },
  tuning: {
    samples: [tuningFileText(changes), fixture('tuning-v1.json')].map((text) => JSON.parse(text)),
    read: readTuningFile,
    use: (file) => applyTuning(file.changes),
  },
};

async function fateOf(read, use) {
  let loaded;
  try {
    loaded = await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,700}$/u);
    return 'refused';
  }
  await use(loaded);
  return 'loaded';
}

/** Both fates must occur, or the mangling would be proving little. */
async function expectBothFates(mangled, read, use) {
  const fates = new Set();
  const check = async (input) => void fates.add(await fateOf(() => read(input), use));
  await fc.assert(fc.asyncProperty(mangled, check), RUNS);
  expect(fates).toEqual(new Set(['loaded', 'refused']));
}

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

const anywhere = fc.noBias(fc.nat());
const junkValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, 0, -1, 0.5, 1, 1e308, '', 'constructor', 'length', [], {}),
);

/** One value replaced by junk or by another of the file's own, or taken out. */
function withValueChanged(sample, at, from, junk, borrows) {
  const copy = JSON.parse(JSON.stringify(sample));
  const places = placesIn(copy);
  const [holder, key] = places[at % places.length];
  const [lender, lentKey] = places[from % places.length];
  holder[key] = borrows ? structuredClone(lender[lentKey]) : junk;
  return JSON.stringify(copy);
}

function spliced(text, at, length, inserted) {
  const bytes = Buffer.from(text);
  const start = at % bytes.length;
  return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + length)]);
}

const junkBytes = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc
    .constantFrom(' ', '"', '\\', '/*', '{', ']', ',', '-1', '1e999', 'null')
    .map((text) => Buffer.from(text)),
);
const splices = (texts) =>
  fc.tuple(texts, anywhere, fc.nat(6), junkBytes).map((all) => spliced(...all));

describe.each(Object.entries(FORMATS))('the %s', (_, { samples, read, use }) => {
  const sample = fc.constantFrom(...samples);

  test('with a value changed', async () => {
    const parts = fc.tuple(sample, anywhere, anywhere, junkValue, fc.boolean());
    await expectBothFates(
      parts.map((all) => withValueChanged(...all)),
      read,
      use,
    );
  });

  test('with bytes changed', async () => {
    const texts = sample.map((value) => JSON.stringify(value, null, 1));
    await expectBothFates(splices(texts), (bytes) => read(decodeText(bytes, 'file')), use);
  });
});

test('a link with letters changed is refused, or is the very same cook', async () => {
  const whole = await readLink(link);
  await expectBothFates(
    splices(fc.constant(link)),
    (bytes) => readLink(bytes.toString()),
    (opened) => expect(opened).toEqual(whole),
  );
});
