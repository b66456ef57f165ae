// Works a heat source's knob to a programme, by the rules' own steps, with no food on it.
import { InputError, quote } from '../../formats/text/input-error.ts';
import { secondsToTicks, TICK_SECONDS } from '../../sim/clock.ts';
import { createEnvironment, type Place, stepEnvironment } from '../../sim/sources/environment.ts';
import {
  createSource,
  FULL_OUTPUT,
  type SourceProfile,
  stepSource,
  turnKnob,
} from '../../sim/sources/source.ts';
import type { Weather } from '../../sim/tuning.ts';

const SAMPLE_INTERVAL_TICKS = 6;
const BENCH_SEED = 1;

export interface KnobTurn {
  readonly seconds: number;
  readonly knob: number;
}

export interface Conditions {
  readonly place: Place;
  readonly weather: Weather;
  readonly sheltered: boolean;
  readonly ferrous: boolean;
  readonly fatLoad: number;
}

export interface StoveSample extends KnobTurn {
  readonly target: number;
  readonly output: number;
  readonly gust: number;
}

/** Reads turns such as "0:10 30:3", each as seconds:knob. */
export function parseProgramme(text: string): KnobTurn[] {
  const turns = (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const [, seconds, knob] = /^(\d*\.?\d+):(\d*\.?\d+)$/.exec(word) ?? [];
    if (knob === undefined || Number(knob) > FULL_OUTPUT) {
      throw new InputError(
        `a turn is seconds:knob, with the knob from 0 to ${FULL_OUTPUT}, not ${quote(word)}`,
      );
    }
    return { seconds: Number(seconds), knob: Number(knob) };
  });
  return turns.toSorted((first, second) => first.seconds - second.seconds);
}

export function runStove(
  profile: SourceProfile,
  { place, weather, sheltered, ferrous, fatLoad }: Conditions,
  programme: readonly KnobTurn[],
  seconds: number,
): StoveSample[] {
  const source = createSource(profile, BENCH_SEED);
  const env = {
    ...createEnvironment(place, BENCH_SEED, weather),
    sheltered,
    vesselFerrous: ferrous,
  };
  const samples: StoveSample[] = [];
  for (let tick = 0; tick <= secondsToTicks(seconds); tick++) {
    turnKnob(source, programme.findLast((turn) => secondsToTicks(turn.seconds) <= tick)?.knob ?? 0);
    if (tick % SAMPLE_INTERVAL_TICKS === 0) {
      const { knob, target, output } = source;
      samples.push({ seconds: tick * TICK_SECONDS, knob, target, output, gust: env.gust });
    }
    stepEnvironment(env, TICK_SECONDS);
    stepSource(source, env, TICK_SECONDS, fatLoad);
  }
  return samples;
}
