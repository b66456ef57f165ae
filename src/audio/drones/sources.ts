// The sound of each fuel, at whichever station burns it.
import { BOTTLE_LOW } from '../../stations/outdoors/rules/state.ts';
import { FULL_OUTPUT, type SourceProfile } from '../../sim/sources/source.ts';
import type { KitchenState } from '../../sim/state.ts';
import { progress } from '../../engine/math/scalar.ts';
import type { DroneTable } from './drone.ts';

/** The highest output, 0..1, of the sources of one sort. The torch has a voice of its own. */
function outputOf(
  { toaster, oven, hob, grill }: KitchenState,
  isOfSort: (profile: SourceProfile) => boolean,
): number {
  const outputs = [toaster?.source, oven?.source, hob?.source, grill?.source].map((source) =>
    source && isOfSort(source.profile) ? source.output : 0,
  );
  return Math.max(...outputs) / FULL_OUTPUT;
}

function gasFlame(kitchen: KitchenState): number {
  return outputOf(kitchen, ({ tell }) => tell === 'flame');
}

/** How far the bottle has failed, 0..1. It is plain to hear by the time half of the last gas is gone. */
function failing({ outdoors }: KitchenState): number {
  return progress(outdoors?.bottle?.gas ?? 1, BOTTLE_LOW, BOTTLE_LOW / 2);
}

export const SOURCE_DRONES: DroneTable = {
  mainsHum: {
    channel: 'cooking',
    voices: [
      { wave: 'sine', hertz: 100, gain: 0.05 },
      { wave: 'triangle', hertz: 200, gain: 0.025 },
      { wave: 'sawtooth', hertz: 300, gain: 0.004 },
    ],
    level: ({ kitchen }) => outputOf(kitchen, ({ tell }) => tell === 'element' || tell === 'coil'),
  },
  inductionBuzz: {
    channel: 'cooking',
    voices: [
      { wave: 'sawtooth', hertz: 100, gain: 0.008 },
      { wave: 'noise', hertz: 900, resonance: 2, gain: 0.08 },
    ],
    level: ({ kitchen }) => outputOf(kitchen, ({ needsFerrous }) => needsFerrous),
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
    level: ({ kitchen }) => gasFlame(kitchen) * (1 - failing(kitchen)),
  },
  failingFlame: {
    channel: 'cooking',
    voices: [
      { wave: 'noise', hertz: 210, resonance: 2, gain: 0.9, flutter: { hertz: 16, depth: 1 } },
      { wave: 'crackle', snaps: 7, hertz: 380, resonance: 3, gain: 5 },
    ],
    level: ({ kitchen }) => Math.sqrt(gasFlame(kitchen)) * failing(kitchen),
  },
  unlitGas: {
    channel: 'cooking',
    voices: [{ wave: 'noise', hertz: 5200, resonance: 3, gain: 0.12 }],
    level({ kitchen: { outdoors, hob, grill } }) {
      if (!outdoors || outdoors.alight || outdoors.bottle?.gas === 0) return 0;
      return Math.sqrt(Math.max(hob?.dial ?? 0, grill?.dial ?? 0) / FULL_OUTPUT);
    },
  },
  fanWhirr: {
    channel: 'cooking',
    voices: [
      { wave: 'noise', hertz: 520, resonance: 3, gain: 0.25 },
      { wave: 'triangle', hertz: 147, gain: 0.02 },
    ],
    level: ({ kitchen }) => outputOf(kitchen, ({ fan }) => fan),
  },
  torchHiss: {
    channel: 'cooking',
    station: 'torch',
    voices: [
      { wave: 'noise', hertz: 3100, resonance: 1.4, gain: 0.2 },
      { wave: 'noise', hertz: 800, resonance: 1.2, gain: 0.3, flutter: { hertz: 24, depth: 0.2 } },
    ],
    level: ({ kitchen: { torch } }) => (torch?.output ?? 0) / FULL_OUTPUT,
  },
};
