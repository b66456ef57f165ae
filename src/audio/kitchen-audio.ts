import { ifGiven } from '../browser/optional.ts';
import type { Volumes } from './mixer.ts';
import { Soundscape } from './soundscape.ts';
import type { HeardScene, Tone } from './station-audio.ts';

/** Touch counts as a gesture only on its release. A pad is announced at its first press. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'gamepadconnected'];
/** A context takes a moment to start, and the sound of the gesture that woke it may wait that long. */
const WAKING_MS = 500;

interface Running {
  readonly context: AudioContext;
  readonly soundscape: Soundscape;
}

/** Keeps a soundscape playing on the page. Browsers allow none before a gesture, so until then it is silent, as it is where sound fails. */
export class KitchenAudio {
  #running: Running | undefined;
  #volumes: Volumes | undefined;
  #gestureMs = -Infinity;

  constructor() {
    const wake = (): void => {
      this.#gestureMs = performance.now();
      if (!this.#running || this.#running.context.state === 'closed') ifGiven(() => this.#start());
      this.#resume();
    };
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
    document.addEventListener('visibilitychange', () => {
      // A hidden tab draws no frames, so its drones would hold their last level.
      this.follow(null);
      this.#resume();
    });
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    ifGiven(() => this.#running?.soundscape.mixer.setVolumes(volumes));
  }

  /** While the context is stopped, sounds are dropped: kept, they would all burst out together. */
  play(name: string): void {
    const isWaking = performance.now() - this.#gestureMs < WAKING_MS;
    if (isWaking || this.#running?.context.state === 'running')
      ifGiven(() => this.#running?.soundscape.play(name));
  }

  /** A murmur in the rhythm of the words, by a regular's id or anyone else's name. */
  speak(customer: string, words: string, tone: Tone): void {
    if (this.#running?.context.state === 'running')
      ifGiven(() => this.#running?.soundscape.speak({ customer, words, tone }));
  }

  /** Null lets every drone die away. */
  follow(scene: HeardScene | null): void {
    if (this.#running?.context.state === 'running')
      ifGiven(() => this.#running?.soundscape.follow(scene));
  }

  #start(): void {
    const context = new AudioContext();
    this.#running = { context, soundscape: new Soundscape(context) };
    if (this.#volumes) this.setVolumes(this.#volumes);
    // A call, another app or a lost pair of headphones stops a context without asking.
    context.addEventListener('statechange', () => this.#resume());
  }

  #resume(): void {
    const context = this.#running?.context;
    if (!context || context.state === 'running' || context.state === 'closed') return;
    // It is refused for as long as an interruption lasts. The next gesture asks again.
    void ifGiven(() => context.resume().catch(() => {}));
  }
}
