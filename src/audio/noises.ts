// The raw stuff of every sound that is not a tone.
import { type Random, randomStream } from '../engine/math/random.ts';
import { lerp } from '../engine/math/scalar.ts';

const HISS_SECONDS = 3;
/** Long enough that no one hears a pattern of snaps come round again. */
const CRACKLE_SECONDS = 7;
const SNAP_SECONDS = 0.0014;
/** Most snaps are small, and a few are loud. */
const SOFTEST_SNAP = 0.25;
const WANDER_TURNS = 97;
const SAMPLES_PER_TURN = 32;

function fillHiss(samples: Float32Array, random: Random): void {
  for (let index = 0; index < samples.length; index++) samples[index] = random.between(-1, 1);
}

/** Hiss that is let through in snaps, which come at random and on average `gap` samples apart. */
function fillCrackle(samples: Float32Array, hiss: Float32Array, gap: number, fade: number): void {
  const random = randomStream(gap, 'crackle');
  let level = 0;
  let nextSnap = 0;
  for (let index = 0; index < samples.length; index++) {
    level *= fade;
    if (index >= nextSnap) {
      level = Math.max(level, lerp(SOFTEST_SNAP, 1, random.between(0, 1) ** 2));
      nextSnap = index + gap * random.between(0, 2);
    }
    samples[index] = level * hiss[index % hiss.length]!;
  }
}

function fillWander(samples: Float32Array, random: Random): void {
  const turns = Array.from({ length: WANDER_TURNS }, () => random.between(-1, 1));
  for (let index = 0; index < samples.length; index++) {
    const turn = Math.floor(index / SAMPLES_PER_TURN);
    const eased = (1 - Math.cos(Math.PI * (index / SAMPLES_PER_TURN - turn))) / 2;
    samples[index] = lerp(turns[turn]!, turns[(turn + 1) % WANDER_TURNS]!, eased);
  }
}

/** Looping sources, from buffers that are made once. */
export class Noises {
  readonly #context: BaseAudioContext;
  readonly #hiss: AudioBuffer;
  readonly #wander: AudioBuffer;
  readonly #crackles = new Map<number, AudioBuffer>();

  constructor(context: BaseAudioContext) {
    const { sampleRate } = context;
    this.#context = context;
    this.#hiss = context.createBuffer(1, HISS_SECONDS * sampleRate, sampleRate);
    this.#wander = context.createBuffer(1, WANDER_TURNS * SAMPLES_PER_TURN, sampleRate);
    fillHiss(this.#hiss.getChannelData(0), randomStream(1, 'hiss'));
    fillWander(this.#wander.getChannelData(0), randomStream(1, 'wander'));
  }

  hiss(): AudioBufferSourceNode {
    return this.#loop(this.#hiss, 1);
  }

  crackle(snapsPerSecond: number): AudioBufferSourceNode {
    let buffer = this.#crackles.get(snapsPerSecond);
    if (!buffer) {
      const { sampleRate } = this.#context;
      const fade = Math.exp(-1 / (SNAP_SECONDS * sampleRate));
      const gap = Math.round(sampleRate / snapsPerSecond);
      buffer = this.#context.createBuffer(1, CRACKLE_SECONDS * sampleRate, sampleRate);
      fillCrackle(buffer.getChannelData(0), this.#hiss.getChannelData(0), gap, fade);
      this.#crackles.set(snapsPerSecond, buffer);
    }
    return this.#loop(buffer, 1);
  }

  /** A smooth, aimless value in -1..1 that turns `hertz` times a second. */
  wander(hertz: number): AudioBufferSourceNode {
    return this.#loop(this.#wander, (hertz * SAMPLES_PER_TURN) / this.#context.sampleRate);
  }

  #loop(buffer: AudioBuffer, playbackRate: number): AudioBufferSourceNode {
    return new AudioBufferSourceNode(this.#context, { buffer, loop: true, playbackRate });
  }
}
