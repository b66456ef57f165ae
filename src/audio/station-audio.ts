// What a station's `present/audio.ts` exports as AUDIO. It is loaded only on a day with that station.
// The kitchen's own events, and whatever follows an item (sizzle, steam, blistering), are shared.
import type { Channel } from '../content/channels.ts';
import type { HeatSource } from '../sim/sources/source.ts';
import type { Scene } from '../sim/state.ts';
import type { Heard, Sound } from './sound.ts';
import type { Synthesiser } from './synthesiser.ts';

/** All that sound goes by. */
export interface HeardScene extends Scene {
  /** 0..1. It comes from the picture, where the physics of whatever is rummaged in runs. */
  readonly clatter: number;
}

/** By channel, and then by the kind of the event. An event with no sound is silent. */
export type SoundTable = Readonly<Partial<Record<Channel, Readonly<Record<string, Sound>>>>>;

export interface StationDrone<Setup = unknown, State = unknown> extends Heard {
  /** 0..1. On the `cooking` channel it is made quieter while the cook looks elsewhere. */
  level(state: State, setup: Setup, scene: HeardScene): number;
}

export type Tone = 'plain' | 'pleased' | 'displeased';

export interface Utterance {
  /** A regular's id, or anyone else's name. */
  readonly customer: string;
  readonly words: string;
  readonly tone: Tone;
}

export type Speech = (
  utterance: Utterance,
  synthesiser: Synthesiser,
  destination: AudioNode,
) => void;

export interface StationAudio<Setup = unknown, State = unknown> {
  readonly sounds?: SoundTable;
  readonly drones?: Readonly<Record<string, StationDrone<Setup, State>>>;
  /** Gives customers their voices. Until a station has brought it, they are silent. */
  readonly speak?: Speech;
  /** What heats it. The hum, buzz, roar or fan of that fuel is then heard. */
  source?(state: State): HeatSource | null;
  /** How far the kitchen's gas has failed, 0..1. Every flame sputters by that much. */
  gasFailing?(state: State): number;
  /** One of its sounds that comes round by itself, such as a bird. */
  recurring?(setup: Setup, scene: Scene): { kind: string; everySeconds: number } | null;
}
