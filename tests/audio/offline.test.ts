// The game's own synthesiser and mixer, rendered offline by a real browser and measured.
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';

import { CHANNELS } from '../../src/content/channels.ts';
import { REMARKS } from '../../src/content/service/lines.ts';
import { PASSERS_BY } from '../../src/content/service/menu.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { launchChrome } from '../support/browser.ts';
import { loadEverything } from './everything.ts';

const { DRONES, SOUNDS } = await loadEverything();
const channelOf = (name) => SOUNDS[name].channel;

const lib = { entry: 'tests/support/offline-audio.ts', formats: ['iife'], name: 'offline' };
const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { lib, write: false },
});
const browser = await launchChrome();
afterAll(() => browser.close());
const page = await browser.newPage();
await page.addScriptTag({ content: output[0].code });

const render = (take) =>
  page.evaluate((asked) => window.sound.render(asked), { seconds: 2, ...take });
const atFull = (names) => Object.fromEntries(names.map((name) => [name, 1]));
async function renderEach(table, takeFor) {
  const names = Object.keys(table);
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await render(takeFor(name))])),
  );
}
const sounds = await renderEach(SOUNDS, (name) => ({ sounds: [name] }));
const drones = await renderEach(DRONES, (name) => ({ drones: atFull([name]) }));

/** Between two lists of powers, whatever their loudness: 0 for the same shape, 1.41 for nothing shared. */
function distance(first, second) {
  const [one, other] = [first, second].map((powers) => {
    const total = sum(powers);
    return powers.map((power) => Math.sqrt(power / total));
  });
  return Math.hypot(...one.map((value, index) => value - other[index]));
}
const pairsOf = (names) =>
  names.flatMap((name, index) => names.slice(0, index).map((other) => [name, other]));

/** Each of these asks the cook to do something, or says that it is too late. */
const CUES =
  `popped refused alarm wrongPan ignited butterBrowned fatSpits flared boiledOver coalsCaught greaseCaught
  fireThrown towelCaught fireOut glassTicked cracked gustSeen blownOut bottleLow bottleEmpty emberCaught gullCried
  gullStole served ticketCame walkedOut customer.restless customer.cross customer.leaving`.split(
    /\s+/,
  );
const APART = 0.4;

test('every sound and drone is audible, and none clips', () => {
  const peaks = Object.entries({ ...sounds, ...drones }).map(([name, { peak }]) => ({
    name,
    peak,
  }));
  expect(peaks).toHaveLength(Object.keys(SOUNDS).length + Object.keys(DRONES).length);
  expect(peaks.filter(({ peak }) => !(peak > 0.04 && peak < 0.9))).toEqual([]);
});

test('nothing clips with everything playing at once at full volume', async () => {
  const { peak, rms } = await render({
    sounds: Object.keys(SOUNDS),
    drones: atFull(Object.keys(DRONES)),
  });
  expect(rms).toBeGreaterThan(0.1);
  expect(peak).toBeLessThan(0.95);
});

test('any two cues differ by more than two plays of one cue do', async () => {
  const between = (first, second) => distance(first.print.flat(), second.print.flat());
  const alike = pairsOf(CUES).map(([a, b]) => ({ a, b, distance: between(sounds[a], sounds[b]) }));
  expect(alike.filter((pair) => pair.distance < APART)).toEqual([]);
  for (const name of CUES) {
    // A muted sound is played first, so that this play draws other noise and another pitch.
    const decoy = channelOf(name) === 'handling' ? 'basted' : 'popped';
    const again = await render({ sounds: [decoy, name], volumes: { [channelOf(decoy)]: 0 } });
    expect(between(sounds[name], again), name).toBeGreaterThan(0);
    expect(between(sounds[name], again), name).toBeLessThan(APART);
  }
});

test.each([
  ['spreading', 'tearing', 'scrapingCrumb', 'scrapingChar'],
  [
    'sizzle',
    'panScorch',
    'panSpitting',
    'panFlare',
    'butterFoam',
    'boil',
    'risingFoam',
    'windAhead',
  ],
  ['sizzle', 'grillSpitting', 'grillBlaze', 'chimney', 'coalsTicking', 'wind', 'windAhead'],
  ['flameRoar', 'failingFlame', 'unlitGas', 'mainsHum', 'inductionBuzz', 'wind'],
  ['torchHiss', 'sugarBubbling', 'glassTicking', 'burning'],
])('%s and what is heard beside it differ in pitch or in grain', (...names) => {
  const spectrum = (name) => drones[name].print.map(sum);
  const crest = (name) => drones[name].peak / drones[name].rms;
  const alike = pairsOf(names)
    .map(([a, b]) => ({
      a,
      b,
      pitch: distance(spectrum(a), spectrum(b)),
      grain: Math.abs(Math.log2(crest(a) / crest(b))),
    }))
    .filter(({ pitch, grain }) => pitch < 0.25 && grain < 1);
  expect(alike).toEqual([]);
});

const REGULAR_IDS = Object.keys(REMARKS);
const GREETING = 'Good morning. The usual, please.';
const say = (customer, words = GREETING, tone = 'plain', take = {}) =>
  render({ utterances: [{ customer, words, tone }], ...take });
const voices = await renderEach(REMARKS, (customer) => ({
  utterances: [{ customer, words: GREETING, tone: 'plain' }],
}));
const apart = (first, second) => distance(first.print.flat(), second.print.flat());

test('every voice is audible, is far from clipping, and is over in a second and a half', async () => {
  const takes = [
    ...REGULAR_IDS.map((id) => [id, REMARKS[id].pleased[0], 'pleased']),
    ...REGULAR_IDS.map((id) => [id, REMARKS[id].displeased[0], 'displeased']),
    ...PASSERS_BY.slice(0, 4).map((name) => [name, GREETING, 'plain']),
    ['tam', '', 'displeased'],
    ['wilf', GREETING.repeat(50), 'plain'],
  ];
  for (const take of takes) {
    // The tail is the last eighth of a second.
    const { peak, tail } = await say(...take, { seconds: 1.625 });
    expect(peak, take[0]).toBeGreaterThan(0.04);
    expect(peak, take[0]).toBeLessThan(0.35);
    expect(tail, take[0]).toBeLessThan(1e-4);
  }
});

test('the regulars sound unlike one another when they say the same thing', () => {
  const spectrum = (id) => voices[id].print.map(sum);
  const pairs = pairsOf(REGULAR_IDS).map(([a, b]) => ({
    a,
    b,
    whole: apart(voices[a], voices[b]),
    pitch: distance(spectrum(a), spectrum(b)),
  }));
  expect(pairs).toHaveLength(36);
  expect(pairs.filter(({ whole, pitch }) => whole < APART || pitch < 0.15)).toEqual([]);
});

test('a murmur changes with its words and with its tone', async () => {
  expect(apart(voices.okafor, await say('okafor', 'No.'))).toBeGreaterThan(APART);
  const pleased = await say('okafor', GREETING, 'pleased');
  expect(apart(pleased, await say('okafor', GREETING, 'displeased'))).toBeGreaterThan(APART);
});

test('a voice leaves the sizzle clear, and obeys the volume of the surroundings', async () => {
  // The last three bands are those from 4.8 kHz up.
  const treble = ({ print }) => sum(print.slice(-3).flat());
  for (const id of REGULAR_IDS)
    expect(treble(voices[id]), id).toBeLessThan(treble(drones.sizzle) / 20);
  expect((await say('bram', GREETING, 'plain', { volumes: { surroundings: 0 } })).peak).toBe(0);
});

test('each volume silences its own channel and no other, and the master scales them all', async () => {
  const takes = {
    cooking: { sounds: ['flared'], drones: atFull(['sizzle']) },
    handling: { sounds: ['popped'], drones: atFull(['spreading']) },
    surroundings: { sounds: ['gullCried'], drones: atFull(['wind']) },
  };
  for (const heard of CHANNELS) {
    const rmsWith = async (volumes) =>
      (await render({ ...takes[heard], seconds: 0.5, volumes })).rms;
    const full = await rmsWith({});
    expect((await rmsWith({ master: 0.5 })) / full).toBeCloseTo(0.25, 3);
    for (const muted of CHANNELS) {
      expect((await rmsWith({ [muted]: 0 })) / full).toBeCloseTo(muted === heard ? 0 : 1, 3);
    }
  }
});

test('a pause lets the drones die away', async () => {
  const take = { drones: atFull(['grillBlaze', 'wind']) };
  expect((await render(take)).tail).toBeGreaterThan(0.02);
  expect((await render({ ...take, pauseAt: 0.5 })).tail).toBeLessThan(1e-4);
});

test('live sound starts on the first gesture, and comes back after an interruption', async () => {
  await page.evaluate(() => {
    window.contexts = [];
    // A real context, with a meter where its loudspeaker would be.
    window.AudioContext = class extends AudioContext {
      meter = new AnalyserNode(this, { fftSize: 32_768 });
      constructor() {
        super();
        window.contexts.push(this);
      }
      get destination() {
        return this.meter;
      }
    };
    window.audio = new window.sound.KitchenAudio();
    window.audio.play('popped');
  });
  const isHeard = () =>
    page.waitForFunction(
      () => {
        const samples = new Float32Array(32_768);
        window.audio.play('served');
        window.contexts.at(-1).meter.getFloatTimeDomainData(samples);
        return (
          window.contexts.at(-1).state === 'running' && samples.some((sample) => sample > 0.01)
        );
      },
      null,
      { polling: 100 },
    );
  const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
  expect(await states()).toEqual([]);
  await page.mouse.click(5, 5);
  await isHeard();

  await page.evaluate(() => window.contexts[0].suspend());
  await isHeard();
  expect(await states()).toEqual(['running']);

  await page.evaluate(() => window.contexts[0].close());
  await page.keyboard.press('a');
  await isHeard();
  expect(await states()).toEqual(['closed', 'running']);
});
