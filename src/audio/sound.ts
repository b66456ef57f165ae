// A sound is data: a few layers, each a tone or filtered noise.

export interface Voice {
  readonly wave: OscillatorType | 'noise' | 'crackle';
  /** A tone's pitch, or the middle of a noise's band. */
  readonly hertz: number;
  /** How narrow a noise's band is. */
  readonly resonance?: number;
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

/** Voices that go on for as long as something in the kitchen keeps them up. */
export type Drone = readonly Voice[];
