// A sound is data: a few layers, each a tone or filtered noise.
import type { Channel } from '../content/channels.ts';

export interface Voice {
  readonly wave: OscillatorType | 'noise' | 'crackle';
  /** A tone's pitch, or the middle of a noise's band. */
  readonly hertz: number;
  /** How narrow a noise's band is. */
  readonly resonance?: number;
  /** How many times a second a crackle snaps. */
  readonly snaps?: number;
  readonly gain: number;
}

/** A voice that is struck and dies away. */
export interface Strike extends Voice {
  readonly seconds: number;
  readonly delaySeconds?: number;
  readonly attackSeconds?: number;
  readonly glideToHertz?: number;
}

export type Sound = readonly Strike[];

/** A voice that is held. */
export interface Held extends Voice {
  /** How much higher it is at full level than at none. */
  readonly riseOctaves?: number;
  /** Its loudness wanders by the share `depth`, turning about `hertz` times a second. */
  readonly flutter?: { readonly hertz: number; readonly depth: number };
}

/** Voices that go on for as long as something in the kitchen keeps them up. */
export type Drone = readonly Held[];

export interface Heard {
  readonly channel: Channel;
  readonly voices: Drone;
}

/** A station that is not being looked at can still be cooked by ear. */
export const FROM_ANOTHER_STATION = 0.6;
