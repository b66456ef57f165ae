// The sound of each fuel, at whichever station burns it.
import { FULL_OUTPUT, type HeatSource, type SourceProfile } from '../../sim/sources/source.ts';
import type { Heard } from '../sound.ts';

interface SourceDrone extends Heard {
  /** `failing` is how far the gas has failed, 0..1. */
  level(sources: readonly HeatSource[], failing: number): number;
}

/** The highest output, 0..1, of the sources of one sort. */
function outputOf(
  sources: readonly HeatSource[],
  isOfSort: (profile: SourceProfile) => boolean,
): number {
  const outputs = sources.map(({ profile, output }) => (isOfSort(profile) ? output : 0));
  return Math.max(0, ...outputs) / FULL_OUTPUT;
}

function gasFlame(sources: readonly HeatSource[]): number {
  return outputOf(sources, ({ tell }) => tell === 'flame');
}

export const SOURCE_DRONES: Readonly<Record<string, SourceDrone>> = {
  mainsHum: {
    channel: 'cooking',
    voices: [
      { wave: 'sine', hertz: 100, gain: 0.05 },
      { wave: 'triangle', hertz: 200, gain: 0.025 },
      { wave: 'sawtooth', hertz: 300, gain: 0.004 },
    ],
    level: (sources) => outputOf(sources, ({ tell }) => tell === 'element' || tell === 'coil'),
  },
  inductionBuzz: {
    channel: 'cooking',
    voices: [
      { wave: 'sawtooth', hertz: 100, gain: 0.008 },
      { wave: 'noise', hertz: 900, resonance: 2, gain: 0.08 },
    ],
    level: (sources) => outputOf(sources, ({ needsFerrous }) => needsFerrous),
  },
  flameRoar: {
    channel: 'cooking',
    voices: [
      {
        wave: 'noise',
        hertz: 200,
        resonance: 0.7,
        gain: 0.35,
        riseOctaves: 0.5,
        flutter: { hertz: 7, depth: 0.15 },
      },
      { wave: 'noise', hertz: 2400, gain: 0.025 },
    ],
    level: (sources, failing) => gasFlame(sources) * (1 - failing),
  },
  failingFlame: {
    channel: 'cooking',
    voices: [
      { wave: 'noise', hertz: 210, resonance: 2, gain: 0.9, flutter: { hertz: 16, depth: 1 } },
      { wave: 'crackle', snaps: 7, hertz: 380, resonance: 3, gain: 5 },
    ],
    level: (sources, failing) => Math.sqrt(gasFlame(sources)) * failing,
  },
  fanWhirr: {
    channel: 'cooking',
    voices: [
      { wave: 'noise', hertz: 520, resonance: 3, gain: 0.25 },
      { wave: 'triangle', hertz: 147, gain: 0.02 },
    ],
    level: (sources) => outputOf(sources, ({ fan }) => fan),
  },
};
