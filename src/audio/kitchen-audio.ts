import type { KitchenState } from '../kitchen/state.ts';
import { DRONES, type KitchenDrone } from './drones.ts';
import { type SoundName, SOUNDS } from './sounds.ts';
import { Synthesiser } from './synthesiser.ts';

const DRONE_FOLLOW_SECONDS = 0.12;

interface Running {
  readonly context: AudioContext;
  readonly synthesiser: Synthesiser;
  readonly drones: readonly (readonly [KitchenDrone, AudioParam])[];
}

function start(): Running {
  const context = new AudioContext();
  const synthesiser = new Synthesiser(context);
  const drones = Object.values(DRONES).map(
    (drone) => [drone, synthesiser.sustain(drone.voices)] as const,
  );
  return { context, synthesiser, drones };
}

/** The kitchen's sound. Browsers allow none before a gesture, so until then it is silent. */
export class KitchenAudio {
  #running: Running | undefined;
  #volume = 1;

  constructor() {
    const wake = (): void => {
      this.#running ??= start();
      this.setVolume(this.#volume);
      void this.#running.context.resume();
    };
    // Touch counts as a gesture only on its release.
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
      window.addEventListener(gesture, wake, { capture: true });
    }
    // A hidden tab draws no frames, so its drones would hold their last level.
    document.addEventListener('visibilitychange', () => this.follow(null));
  }

  setVolume(volume: number): void {
    this.#volume = volume;
    // Squared, as loudness is heard.
    if (this.#running) this.#running.synthesiser.volume.value = volume * volume;
  }

  play(name: SoundName): void {
    this.#running?.synthesiser.play(SOUNDS[name]);
  }

  /** Null lets every drone die away. */
  follow(kitchen: KitchenState | null, clatter = 0): void {
    if (!this.#running) return;
    const { context, drones } = this.#running;
    for (const [drone, level] of drones) {
      level.setTargetAtTime(
        kitchen ? drone.level(kitchen, clatter) : 0,
        context.currentTime,
        DRONE_FOLLOW_SECONDS,
      );
    }
  }
}
