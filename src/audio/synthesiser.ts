import { randomStream } from '../engine/math/random.ts';
import { Noises } from './noises.ts';
import type { Drone, Sound, Voice } from './sound.ts';

const DEFAULT_SNAPS = 28;
const DEFAULT_ATTACK_SECONDS = 0.002;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;
/** No two strikes of one sound have quite the same pitch. */
const STRAY_CENTS = 25;
const CENTS_PER_OCTAVE = 1200;
const FOLLOW_SECONDS = 0.12;
/** A drone that is let go is below hearing after this long. */
const RELEASE_SECONDS = 8 * FOLLOW_SECONDS;

interface Playing {
  readonly source: AudioScheduledSourceNode;
  /** The oscillator, or the band that a noise goes through. */
  readonly pitched: OscillatorNode | BiquadFilterNode;
  readonly volume: AudioParam;
}

export interface Sustained {
  /** Eases to a level, 0..1. */
  follow(level: number): void;
  /** Fades, and frees its nodes. */
  release(): void;
}

/** Turns sounds into Web Audio nodes. It works on an offline context too. */
export class Synthesiser {
  readonly #context: BaseAudioContext;
  readonly #noises: Noises;
  readonly #random = randomStream(1, 'sound');

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#noises = new Noises(context);
  }

  play(sound: Sound, destination: AudioNode): void {
    const now = this.#context.currentTime;
    const cents = this.#random.between(-STRAY_CENTS, STRAY_CENTS);
    for (const strike of sound) {
      const start = now + (strike.delaySeconds ?? 0);
      const peak = start + (strike.attackSeconds ?? DEFAULT_ATTACK_SECONDS);
      const end = start + strike.seconds;
      const { source, pitched, volume } = this.#voice(strike, start, destination);
      volume.value = 0;
      volume.setValueAtTime(0, start);
      volume.linearRampToValueAtTime(strike.gain, peak);
      volume.exponentialRampToValueAtTime(SILENCE, end);
      pitched.detune.value = cents;
      pitched.frequency.setValueAtTime(strike.hertz, start);
      pitched.frequency.exponentialRampToValueAtTime(strike.glideToHertz ?? strike.hertz, end);
      source.stop(end);
    }
  }

  /** Starts a drone in silence. */
  sustain(drone: Drone, destination: AudioNode): Sustained {
    const context = this.#context;
    const fader = new GainNode(context, { gain: 0 });
    fader.connect(destination);
    const sources: AudioScheduledSourceNode[] = [];
    const followers: [AudioParam, atFullLevel: number][] = [[fader.gain, 1]];
    for (const voice of drone) {
      const { source, pitched, volume } = this.#voice(voice, context.currentTime, fader);
      sources.push(source);
      if (voice.riseOctaves) followers.push([pitched.detune, CENTS_PER_OCTAVE * voice.riseOctaves]);
      if (!voice.flutter) continue;
      const wander = this.#noises.wander(voice.flutter.hertz);
      wander
        .connect(new GainNode(context, { gain: voice.gain * voice.flutter.depth }))
        .connect(volume);
      sources.push(this.#startAnywhere(wander, context.currentTime));
    }
    const follow = (level: number): void => {
      for (const [parameter, atFullLevel] of followers) {
        parameter.setTargetAtTime(level * atFullLevel, context.currentTime, FOLLOW_SECONDS);
      }
    };
    const release = (): void => {
      follow(0);
      for (const source of sources) source.stop(context.currentTime + RELEASE_SECONDS);
      sources[0]!.addEventListener('ended', () => fader.disconnect());
    };
    return { follow, release };
  }

  #voice(voice: Voice, start: number, destination: AudioNode): Playing {
    const { wave, hertz, resonance = 1, snaps = DEFAULT_SNAPS, gain } = voice;
    const context = this.#context;
    const amplifier = new GainNode(context, { gain });
    amplifier.connect(destination);
    if (wave === 'noise' || wave === 'crackle') {
      const source = wave === 'noise' ? this.#noises.hiss() : this.#noises.crackle(snaps);
      const band = new BiquadFilterNode(context, {
        type: 'bandpass',
        frequency: hertz,
        Q: resonance,
      });
      this.#startAnywhere(source, start).connect(band).connect(amplifier);
      return { source, pitched: band, volume: amplifier.gain };
    }
    const source = new OscillatorNode(context, { type: wave, frequency: hertz });
    source.connect(amplifier);
    source.start(start);
    return { source, pitched: source, volume: amplifier.gain };
  }

  /** So that voices which share a buffer do not move in step. */
  #startAnywhere(source: AudioBufferSourceNode, start: number): AudioBufferSourceNode {
    source.start(start, this.#random.between(0, source.buffer!.duration));
    return source;
  }
}
