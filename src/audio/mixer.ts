import { type Channel, CHANNELS } from '../content/channels.ts';

/** Each is 0..1, as on its slider. */
export type Volumes = Readonly<Record<Channel | 'master', number>>;

/** Holds down sounds that land together. */
const LIMITER = { threshold: -12, knee: 6, ratio: 20, attack: 0.001, release: 0.2 };
/** A compressor makes up its gain by itself, and lets the first instant of a peak through. */
const HEADROOM = 0.92;

/** Channels → limiter → master. The master comes last, so that it changes loudness and not the mix. */
export class Mixer {
  readonly channels: Readonly<Record<Channel, GainNode>>;
  readonly #master: GainNode;

  constructor(context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    this.#master = new GainNode(context, { gain: HEADROOM });
    this.channels = {
      cooking: new GainNode(context),
      handling: new GainNode(context),
      surroundings: new GainNode(context),
    };
    for (const channel of CHANNELS) this.channels[channel].connect(limiter);
    limiter.connect(this.#master).connect(context.destination);
  }

  /** Squared, as loudness is heard. */
  setVolumes(volumes: Volumes): void {
    this.#master.gain.value = HEADROOM * volumes.master ** 2;
    for (const channel of CHANNELS) this.channels[channel].gain.value = volumes[channel] ** 2;
  }
}
