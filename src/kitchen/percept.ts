// What a player could see, hear and smell. Scripted cooks and captions know nothing else.
import type { Picture } from '../fields/summary.ts';
import type { Cues } from './cues.ts';
import type { OvenState, TrayPlace } from './oven/state.ts';
import type { KitchenState } from './state.ts';
import type { Readings } from './station.ts';
import { roomCues } from './stations.ts';
import { facesShownFirst, type SlicePlace, type ToasterState } from './toaster/state.ts';

export interface ToasterPercept {
  readonly dial: number;
  readonly leverDown: boolean;
  readonly slicePlace: SlicePlace | null;
  /** The browning of the face on show, or null when none can be seen. */
  readonly picture: Picture | null;
  readonly cues: Cues;
}

export interface OvenPercept {
  readonly dial: number;
  readonly doorOpen: boolean;
  readonly trayPlace: TrayPlace;
  /** Null while the cook is looking elsewhere. */
  readonly picture: Picture | null;
}

export interface Percept {
  /** When it was so. It arrives a reaction time later. */
  readonly tick: number;
  /** The strongest of each in the room. */
  readonly cues: Cues;
  readonly toaster?: ToasterPercept;
  readonly oven?: OvenPercept;
}

/** About the least difference in browning that shows on screen. */
const BROWNING_STEP = 0.02;
/** Ten strengths of a wisp or a smell can be told apart. */
const CUE_STEP = 0.1;

function toStep(value: number, step: number): number {
  return Math.round(value / step) * step;
}

function asSeen(picture: Picture | null | undefined): Picture | null {
  return picture?.map((cell) => (cell === null ? null : toStep(cell, BROWNING_STEP))) ?? null;
}

function asNoticed({ steam, aroma, smoke }: Cues): Cues {
  return {
    steam: toStep(steam, CUE_STEP),
    aroma: toStep(aroma, CUE_STEP),
    smoke: toStep(smoke, CUE_STEP),
  };
}

function perceiveToaster(toaster: ToasterState, readings: Readings): ToasterPercept {
  const { dial, leverDown, slice, cues } = toaster;
  return {
    dial,
    leverDown,
    slicePlace: slice?.place ?? null,
    picture: slice && asSeen(readings[facesShownFirst(toaster, slice)[0]]?.picture),
    cues: asNoticed(cues),
  };
}

function perceiveOven(
  { dial, doorOpen, tray, surface }: OvenState,
  readings: Readings,
): OvenPercept {
  return { dial, doorOpen, trayPlace: tray.place, picture: asSeen(readings[surface]?.picture) };
}

/** From the kitchen as it was when the readings were taken. */
export function perceive(kitchen: KitchenState, readings: Readings): Percept {
  const { tick, toaster, oven } = kitchen;
  return {
    tick,
    cues: asNoticed(roomCues(kitchen)),
    toaster: toaster && perceiveToaster(toaster, readings),
    oven: oven && perceiveOven(oven, readings),
  };
}
