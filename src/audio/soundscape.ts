import type { Site } from '../stations/outdoors/rules/state.ts';
import { DRONES, levelOf } from './drones.ts';
import type { KitchenDrone, Scene } from './drones/drone.ts';
import { Mixer } from './mixer.ts';
import { channelOf, type SoundName, SOUNDS } from './sounds.ts';
import { type Sustained, Synthesiser } from './synthesiser.ts';

/** A drone below this level is not running, and costs nothing. */
const FAINTEST = 0.005;
/** One that falls silent waits this long, as the next stroke of a knife or a rake is soon. */
const LINGER_SECONDS = 2;

/** The beach has none, so that any bird heard there is the gull. */
const BIRDS: Readonly<Partial<Record<Site['scene'], SoundName>>> = {
  backyard: 'blackbird',
  camp: 'cuckoo',
};
const BIRD_EVERY_SECONDS = 11;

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
  readonly #sounding = new Map<KitchenDrone, Sounding>();
  #birdCalls = 0;

  constructor(context: BaseAudioContext) {
    this.mixer = new Mixer(context);
    this.#context = context;
    this.#synthesiser = new Synthesiser(context);
  }

  play(name: SoundName): void {
    this.#synthesiser.play(SOUNDS[name], this.mixer.channels[channelOf(name)]);
  }

  /** Null lets every drone die away. */
  follow(scene: Scene | null): void {
    for (const drone of Object.values(DRONES)) this.hold(drone, scene ? levelOf(drone, scene) : 0);
    if (scene) this.#followBirds(scene);
  }

  hold(drone: KitchenDrone, asked: number): void {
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

  #followBirds({ kitchen, setup: { place } }: Scene): void {
    const calls = Math.round(kitchen.env.seconds / BIRD_EVERY_SECONDS);
    const bird = place.site && BIRDS[place.site.scene];
    if (bird && calls > this.#birdCalls) this.play(bird);
    this.#birdCalls = calls;
  }
}
