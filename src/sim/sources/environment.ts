import { decay } from '../../engine/math/decay.ts';
import { FACTOR_ONE } from '../../engine/math/fixed.ts';
import { valueNoise } from '../../engine/math/noise.ts';
import { seedFor } from '../../engine/math/random.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { WEATHER, type Weather } from '../tuning.ts';

/** What an outdoor place does to whoever cooks there. Any mix of these is allowed. */
export interface Site {
  /** Which scenery it has. */
  readonly scene: 'backyard' | 'camp' | 'beach' | 'market';
  readonly visitor: 'neighbour' | 'gull' | null;
  /** How long the first gas bottle lasts at full flame. Zero for one that never runs low. */
  readonly bottleSeconds: number;
  /** The gust that blows a gas flame out. Zero for a flame that holds. */
  readonly blowsOutFrom: number;
  /** Whether there is no spark, and gas must be lit from an ember. */
  readonly litByFriction: boolean;
  /** How far a stove leans on this ground, which makes its right side hotter, 0..1. */
  readonly tilt: number;
}

export interface Place {
  readonly name: string;
  readonly indoors: boolean;
  /** A room whose door is open. In any other, there is no wind whatever the day asks for. */
  readonly draughty?: boolean;
  /** The level that gusts wander around, 0..1. */
  readonly wind: number;
  /** The share of the wind by which a gust strays either way. */
  readonly gustiness?: number;
  readonly altitudeMetres: number;
  readonly ambientKelvin: number;
  /** Its scenery and its troubles, if it is outdoors. */
  readonly site?: Site;
}

export interface Environment {
  readonly indoors: boolean;
  readonly draughty?: boolean;
  readonly seed: number;
  /** The library's has none, and follows the default tuning. */
  readonly profile?: Weather;
  wind: number;
  gustiness: number;
  altitudeMetres: number;
  ambientKelvin: number;
  seconds: number;
  /** The wind at this moment, 0..1, before any shelter. It blows from the left. */
  gust: number;
  /** Behind a windbreak, which shelters every station. For a lid, see `underLid`. */
  sheltered: boolean;
  /** Whether the pan on the heat is one that induction can warm. */
  vesselFerrous: boolean;
  /** The share of a flame that its gas allows: 0 when it is out, and less than 1 as a bottle fails. */
  gasFlow: number;
  /** What hangs in the room. The alarm goes at ALARM_SMOKE. */
  smoke: number;
  /** 0 or 1: it goes off once. */
  alarms: number;
  /** When it went off, or null. */
  alarmSeconds: number | null;
}

export const ALARM_SMOKE = 1;
export const ALARM_RINGS_SECONDS = 4;
/** A gust shows in the grass and the air this long before it arrives. */
export const GUST_SEEN_SECONDS = 2;
/** The noise repeats after this many gusts, which keeps its position within 32 bits. */
const GUSTS_BEFORE_REPEAT = 1 << 16;

export const weatherOf = (env: Environment): Weather => env.profile ?? WEATHER;

export function createEnvironment(place: Place, seed: number, profile?: Weather): Environment {
  const { indoors, draughty, wind, altitudeMetres, ambientKelvin } = place;
  const env: Environment = {
    indoors,
    ...(draughty && { draughty }),
    seed: seedFor(seed, 'weather'),
    ...(profile && { profile }),
    wind,
    gustiness: place.gustiness ?? (profile ?? WEATHER).gustiness,
    altitudeMetres,
    ambientKelvin,
    seconds: 0,
    gust: 0,
    sheltered: false,
    vesselFerrous: true,
    gasFlow: 1,
    smoke: 0,
    alarms: 0,
    alarmSeconds: null,
  };
  env.gust = gustAt(env, 0);
  return env;
}

/** A function of time alone, so it is the same at any step and can be seen coming. */
export function gustAt(env: Environment, seconds: number): number {
  if (env.indoors && !env.draughty) return 0;
  const gusts = seconds / weatherOf(env).gustSeconds;
  const position = Math.floor((gusts % GUSTS_BEFORE_REPEAT) * FACTOR_ONE);
  const wander = (2 * valueNoise(env.seed, position, 0)) / FACTOR_ONE - 1;
  return clamp(env.wind * (1 + env.gustiness * wander), 0, 1);
}

export function stepEnvironment(env: Environment, seconds: number): void {
  env.seconds += seconds;
  env.gust = gustAt(env, env.seconds);
  env.smoke *= decay(seconds / weatherOf(env).smokeClearsSeconds);
}

/** True when this is what sets the alarm off. Outdoors, smoke blows away. */
export function releaseSmoke(env: Environment, amount: number): boolean {
  if (!env.indoors) return false;
  env.smoke += amount;
  if (env.smoke < ALARM_SMOKE || env.alarms > 0) return false;
  env.alarms = 1;
  env.alarmSeconds = env.seconds;
  return true;
}

export function isAlarmRinging({ alarmSeconds, seconds }: Environment): boolean {
  return alarmSeconds !== null && seconds - alarmSeconds < ALARM_RINGS_SECONDS;
}

/** The weather as one station feels it. Its lid keeps the wind off it, and off nothing else. */
export function underLid<Around extends { readonly env: Environment }>(
  around: Around,
  lidOn: boolean,
): Around {
  return lidOn ? { ...around, env: { ...around.env, sheltered: true } } : around;
}

export function gustFelt(env: Environment): number {
  return env.sheltered ? 0 : env.gust;
}

/** The share of a flame that the wind takes, over the whole of it. */
export function windLoss(env: Environment): number {
  return weatherOf(env).gustFlameLoss * gustFelt(env);
}

export function flameStrength(env: Environment): number {
  const { flameHalvesMetres } = weatherOf(env);
  const thinning = decay((Math.LN2 * Math.max(env.altitudeMetres, 0)) / flameHalvesMetres);
  return (1 - windLoss(env)) * thinning;
}

/** Cooling times are divided by this. */
export function coolingPace(env: Environment): number {
  return 1 + weatherOf(env).gustCooling * gustFelt(env);
}
