// Runs inside the browser: renders the game's sound offline, and measures it.
import { KitchenAudio } from '../../src/audio/kitchen-audio.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { loadEverything } from '../audio/everything.ts';

const RATE = 32_000;
const FULL = { master: 1, cooking: 1, handling: 1, surroundings: 1 };
/** A print is the power in each of these half-octave bands, in each of its slices of time. */
const BANDS = Array.from({ length: 15 }, (_, band) => 75 * 2 ** (band / 2));
const SLICE_SECONDS = 0.125;

function printOf(samples) {
  const size = SLICE_SECONDS * RATE;
  return BANDS.map((hertz) => {
    // A band-pass biquad with a Q of 3.
    const angle = (2 * Math.PI * hertz) / RATE;
    const alpha = Math.sin(angle) / 6;
    const feedback = 2 * Math.cos(angle);
    const powers = Array(Math.ceil(samples.length / size)).fill(0);
    let [last, beforeLast] = [0, 0];
    for (let at = 2; at < samples.length; at++) {
      const out =
        (alpha * (samples[at] - samples[at - 2]) + feedback * last - (1 - alpha) * beforeLast) /
        (1 + alpha);
      beforeLast = last;
      last = out;
      powers[Math.floor(at / size)] += (out * out) / size;
    }
    return powers;
  });
}

async function samplesOf({
  seconds,
  sounds = [],
  drones = {},
  utterances = [],
  volumes = {},
  pauseAt = null,
  startAt = 0.25,
}) {
  const { DRONES } = await loadEverything();
  const context = new OfflineAudioContext(1, (startAt + seconds) * RATE, RATE);
  const soundscape = new Soundscape(context);
  const at = (time, action) =>
    context
      .suspend(time)
      .then(action)
      .then(() => context.resume());
  soundscape.mixer.setVolumes({ ...FULL, ...volumes });
  // A new compressor takes a moment to open.
  void at(startAt, () => {
    for (const name of sounds) soundscape.play(name);
    for (const utterance of utterances) soundscape.speak(utterance);
    for (const [name, level] of Object.entries(drones)) soundscape.hold(DRONES[name], level);
  });
  if (pauseAt !== null) void at(startAt + pauseAt, () => soundscape.follow(null));
  return (await context.startRendering()).getChannelData(0).subarray(startAt * RATE);
}

async function render(take) {
  const samples = await samplesOf(take);
  const rmsOf = (part) =>
    Math.sqrt(part.reduce((total, sample) => total + sample * sample, 0) / part.length);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const tail = rmsOf(samples.subarray(-SLICE_SECONDS * RATE));
  return { peak, rms: rmsOf(samples), tail, print: printOf(samples) };
}

Object.assign(window, { sound: { render, KitchenAudio } });
