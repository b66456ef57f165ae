import { randomStream } from '../math/random.ts';
import type { Drone, Sound, Voice } from './sound.ts';

const NOISE_SECONDS = 3;
const CRACKLES_PER_SECOND = 28;
const CRACKLE_DECAY_PER_SAMPLE = 0.985;
const DEFAULT_ATTACK_SECONDS = 0.002;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;

interface Playing {
  readonly source: AudioScheduledSourceNode;
  readonly pitch: AudioParam;
  readonly volume: AudioParam;
}

function noiseBuffer(context: BaseAudioContext, crackling: boolean): AudioBuffer {
  const random = randomStream(1, 'noise');
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let level = 1;
  for (let index = 0; index < samples.length; index++) {
    if (crackling) {
      const snaps = random.between(0, context.sampleRate) < CRACKLES_PER_SECOND;
      level = snaps ? random.between(0.2, 1) : level * CRACKLE_DECAY_PER_SAMPLE;
    }
    samples[index] = level * random.between(-1, 1);
  }
  return buffer;
}

/** Turns sounds into Web Audio nodes. It works on an offline context too. */
export class Synthesiser {
  readonly volume: AudioParam;
  readonly #context: BaseAudioContext;
  readonly #output: AudioNode;
  readonly #noises: Readonly<Record<'noise' | 'crackle', AudioBuffer>>;

  constructor(context: BaseAudioContext) {
    const master = new GainNode(context);
    // Keeps sounds that land together from clipping.
    master
      .connect(new DynamicsCompressorNode(context, { threshold: -10, knee: 8, ratio: 12 }))
      .connect(context.destination);
    this.volume = master.gain;
    this.#context = context;
    this.#output = master;
    this.#noises = { noise: noiseBuffer(context, false), crackle: noiseBuffer(context, true) };
  }

  play(sound: Sound): void {
    for (const strike of sound) {
      const start = this.#context.currentTime + (strike.delaySeconds ?? 0);
      const end = start + strike.seconds;
      const { source, pitch, volume } = this.#voice(strike, this.#output);
      volume.setValueAtTime(0, start);
      volume.linearRampToValueAtTime(
        strike.gain,
        start + (strike.attackSeconds ?? DEFAULT_ATTACK_SECONDS),
      );
      volume.exponentialRampToValueAtTime(SILENCE, end);
      pitch.setValueAtTime(strike.hertz, start);
      pitch.exponentialRampToValueAtTime(strike.glideToHertz ?? strike.hertz, end);
      source.start(start);
      source.stop(end);
    }
  }

  /** Starts a drone in silence, and gives its level. */
  sustain(drone: Drone): AudioParam {
    const level = new GainNode(this.#context, { gain: 0 });
    level.connect(this.#output);
    for (const voice of drone) this.#voice(voice, level).source.start();
    return level.gain;
  }

  #voice({ wave, hertz, resonance = 1, gain }: Voice, destination: AudioNode): Playing {
    const context = this.#context;
    const amplifier = new GainNode(context, { gain });
    amplifier.connect(destination);
    if (wave === 'noise' || wave === 'crackle') {
      const source = new AudioBufferSourceNode(context, { buffer: this.#noises[wave], loop: true });
      const band = new BiquadFilterNode(context, {
        type: 'bandpass',
        frequency: hertz,
        Q: resonance,
      });
      source.connect(band).connect(amplifier);
      return { source, pitch: band.frequency, volume: amplifier.gain };
    }
    const source = new OscillatorNode(context, { type: wave, frequency: hertz });
    source.connect(amplifier);
    return { source, pitch: source.frequency, volume: amplifier.gain };
  }
}
