// A source's output trails its knob. No station reads the knob itself.
import { decay } from '../../engine/math/decay.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { type Environment, flameStrength } from './environment.ts';

export const FULL_OUTPUT = 10;

/** What a player sees of a source in place of a meter. */
export type Tell = 'flame' | 'coil' | 'plate' | 'coals' | 'element';

export interface SourceProfile {
  readonly name: string;
  readonly tell: Tell;
  /** Output gained and lost in a second. */
  readonly rise: number;
  readonly fall: number;
  readonly max: number;
  /** The strength of its blotches, 0..1. */
  readonly unevenness: number;
  /** How much hotter its middle is than its edge, 0..1. */
  readonly hotSpot: number;
  /** How much hotter it is above 0.7 of its grid's height, 0..1. */
  readonly hotTop: number;
  /** How much hotter it grows, steadily, from bottom to top, 0..1. */
  readonly hotRise: number;
  /** Only a flame feels wind and thin air. */
  readonly flame: boolean;
  /** Output added for each unit of fat. */
  readonly flareGain: number;
  /** Whether it stays cold under a pan that is not ferrous. */
  readonly needsFerrous: boolean;
  /** Whether a fan stirs its heat. Only the picture and the sound use this. */
  readonly fan: boolean;
  /** The time constant of a bed that burns down and has no knob. Zero for a source with a knob. */
  readonly bedSeconds: number;
}

export interface HeatSource {
  readonly profile: SourceProfile;
  /** Gives it blotches of its own. */
  readonly seed: number;
  knob: number;
  /** What is left of a bed, 0..10. */
  bed: number;
  /** Where the output is heading, after the gear's cap and the weather. */
  target: number;
  /** The output without any flare. */
  steady: number;
  output: number;
  /** Switched on under a pan that it cannot heat. */
  refusing: boolean;
}

/** What one fanning adds to a bed. */
const STOKE_OUTPUT = 2;

export function createSource(profile: SourceProfile, seed: number, start?: 'cold'): HeatSource {
  const bed = profile.bedSeconds > 0 && start !== 'cold' ? profile.max : 0;
  return { profile, seed, knob: 0, bed, target: bed, steady: bed, output: bed, refusing: false };
}

export function turnKnob(source: HeatSource, knob: number): void {
  source.knob = clamp(knob, 0, FULL_OUTPUT);
}

export function stokeBed(source: HeatSource): void {
  const { bedSeconds, max } = source.profile;
  if (bedSeconds > 0) source.bed = Math.min(source.bed + STOKE_OUTPUT, max);
}

export function stepSource(
  source: HeatSource,
  env: Environment,
  seconds: number,
  fatLoad: number,
): void {
  const { profile } = source;
  const hasBed = profile.bedSeconds > 0;
  if (hasBed) source.bed *= decay(seconds / profile.bedSeconds);
  const asked = Math.min(hasBed ? source.bed : source.knob, profile.max);
  source.refusing = profile.needsFerrous && !env.vesselFerrous && asked > 0;
  const flame = profile.flame ? flameStrength(env) * (hasBed ? 1 : env.gasFlow) : 1;
  source.target = source.refusing ? 0 : asked * flame;
  source.steady = clamp(
    source.target,
    source.steady - profile.fall * seconds,
    source.steady + profile.rise * seconds,
  );
  // Added on top and never fed back, so a flare is the same whatever the step.
  const flare = source.steady > 0 ? profile.flareGain * fatLoad : 0;
  source.output = Math.min(source.steady + flare, FULL_OUTPUT);
}

export function burnsGas({ flame, bedSeconds }: SourceProfile): boolean {
  return flame && bedSeconds === 0;
}
