import { Mixer } from './mixer.ts';
import { droneLevels, loadedSpeech, recurringIn, SOUNDS } from './repertoire.ts';
import type { Heard } from './sound.ts';
import type { HeardScene, Utterance } from './station-audio.ts';
import { type Sustained, Synthesiser } from './synthesiser.ts';

/** A drone below this level is not running, and costs nothing. */
const FAINTEST = 0.005;
/** One that falls silent waits this long, as the next stroke of a knife or a rake is soon. */
const LINGER_SECONDS = 2;

interface Sounding {
  readonly sustained: Sustained;
  level: number;
  /** When it was last above the faintest level, by the context's clock. */
  heardAt: number;
}

/** The kitchen's sound on any context, live or offline. */
export class Soundscape {
  readonly mixer: Mixer;
  readonly #context: BaseAudioContext;
  readonly #synthesiser: Synthesiser;
  readonly #sounding = new Map<Heard, Sounding>();
  readonly #rounds = new Map<string, number>();

  constructor(context: BaseAudioContext) {
    this.mixer = new Mixer(context);
    this.#context = context;
    this.#synthesiser = new Synthesiser(context);
  }

  play(kind: string): void {
    const known = SOUNDS.get(kind);
    if (known) this.#synthesiser.play(known.sound, this.mixer.channels[known.channel]);
  }

  speak(utterance: Utterance): void {
    loadedSpeech()?.(utterance, this.#synthesiser, this.mixer.channels.surroundings);
  }

  /** Null lets every drone die away. */
  follow(scene: HeardScene | null): void {
    const levels = scene ? droneLevels(scene) : new Map<Heard, number>();
    for (const drone of new Set([...levels.keys(), ...this.#sounding.keys()]))
      this.hold(drone, levels.get(drone) ?? 0);
    if (scene) this.#recur(scene);
  }

  hold(drone: Heard, asked: number): void {
    const now = this.#context.currentTime;
    const level = asked < FAINTEST ? 0 : Math.min(asked, 1);
    let sounding = this.#sounding.get(drone);
    if (!sounding) {
      if (level === 0) return;
      const sustained = this.#synthesiser.sustain(drone.voices, this.mixer.channels[drone.channel]);
      sounding = { sustained, level: 0, heardAt: now };
      this.#sounding.set(drone, sounding);
    }
    if (Math.abs(level - sounding.level) >= FAINTEST || (level === 0 && sounding.level > 0)) {
      sounding.sustained.follow(level);
      sounding.level = level;
    }
    if (level > 0) sounding.heardAt = now;
    if (now - sounding.heardAt < LINGER_SECONDS) return;
    sounding.sustained.release();
    this.#sounding.delete(drone);
  }

  #recur(scene: HeardScene): void {
    for (const { kind, everySeconds } of recurringIn(scene)) {
      const round = Math.round(scene.kitchen.env.seconds / everySeconds);
      if (round > (this.#rounds.get(kind) ?? 0)) this.play(kind);
      this.#rounds.set(kind, round);
    }
  }
}
