// What a player could see, hear and smell. Scripted cooks and captions know nothing else.
import { type GrillPercept, perceiveGrill } from '../stations/grill/rules/percept.ts';
import { type OutdoorsPercept, perceiveOutdoors } from '../stations/outdoors/rules/percept.ts';
import { GLASS_TICKS_FROM } from '../stations/torch/rules/state.ts';
import type { Picture } from '../engine/fields/summary.ts';
import type { Point } from '../engine/math/geometry.ts';
import { toStep } from '../engine/math/scalar.ts';
import type { Cues } from './cues.ts';
import { type HobPercept, perceiveHob } from '../stations/hob/rules/percept.ts';
import { upperFace } from '../stations/hob/rules/state.ts';
import type { BladeWork, KnifeState } from '../stations/knife/rules/state.ts';
import type { OvenState, TrayPlace } from '../stations/oven/rules/state.ts';
import { pictureIn, type Readings } from './readings.ts';
import type { KitchenSetup, KitchenState } from './state.ts';
import { roomCues } from './stations.ts';
import {
  facesShownFirst,
  type SlicePlace,
  type ToasterState,
} from '../stations/toaster/rules/state.ts';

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

export interface KnifePercept {
  readonly tool: string | null;
  readonly drawerOpen: boolean;
  /** How often the blade has touched down, and whether it is down now. */
  readonly strokes: number;
  readonly down: boolean;
  /** How much of a dip is on the blade. */
  readonly load: number;
  /** The gauge's mark. */
  readonly yieldAngle: number;
  /** What the blade is heard doing, or null while it is still. */
  readonly heard: BladeWork | null;
  /** The thickness of the spread, melted in or not. Null while the cook is looking elsewhere. */
  readonly picture: Picture | null;
  readonly rind: readonly Point[];
}

export interface TorchPercept {
  readonly glassTicking: boolean;
  readonly picture: Picture;
}

export interface Percept {
  /** When it was so. It arrives a reaction time later. */
  readonly tick: number;
  /** The strongest of each in the room. */
  readonly cues: Cues;
  readonly toaster?: ToasterPercept;
  readonly oven?: OvenPercept;
  readonly knife?: KnifePercept;
  readonly hob?: HobPercept;
  readonly grill?: GrillPercept;
  readonly torch?: TorchPercept;
  readonly outdoors?: OutdoorsPercept;
}

/** About the least difference in browning that shows on screen. */
const BROWNING_STEP = 0.02;
const THICKNESS_STEP = 0.01;
const GAUGE_STEP = 0.01;
const PLACE_STEP = 1 / 32;
/** Slower than this, in texels a second, a blade makes no sound. */
const AUDIBLE_SPEED = 8;
/** Ten strengths of a wisp or a smell can be told apart. */
const CUE_STEP = 0.1;

function asSeen(picture: Picture | null): Picture | null {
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
    picture: slice && asSeen(pictureIn(readings, facesShownFirst(toaster, slice)[0], 'browning')),
    cues: asNoticed(cues),
  };
}

function perceiveOven(
  { dial, doorOpen, tray, surface }: OvenState,
  readings: Readings,
): OvenPercept {
  return {
    dial,
    doorOpen,
    trayPlace: tray.place,
    picture: asSeen(pictureIn(readings, surface, 'browning')),
  };
}

function spreadSeen({ toaster }: KitchenState, readings: Readings): Picture | null {
  if (!toaster?.slice) return null;
  const [face] = facesShownFirst(toaster, toaster.slice);
  const soaked = pictureIn(readings, face, 'soaked');
  const onTop = pictureIn(readings, face, 'spread');
  return (
    onTop?.map((cell, index) =>
      cell === null ? null : toStep(cell + soaked![index]!, THICKNESS_STEP),
    ) ?? null
  );
}

function perceiveKnife(knife: KnifeState, picture: Picture | null): KnifePercept {
  const { tool, drawerOpen, strokes, down } = knife;
  return {
    tool,
    drawerOpen,
    strokes,
    down,
    load: toStep(knife.load, CUE_STEP),
    yieldAngle: toStep(knife.yieldAngle, GAUGE_STEP),
    heard: knife.speed > AUDIBLE_SPEED ? knife.work : null,
    picture,
    rind: picture
      ? knife.rind.bits.map(({ x, y }) => ({ x: toStep(x, PLACE_STEP), y: toStep(y, PLACE_STEP) }))
      : [],
  };
}

/** From the kitchen as it was when the readings were taken. */
export function perceive(kitchen: KitchenState, setup: KitchenSetup, readings: Readings): Percept {
  const { tick, toaster, oven, knife, hob, grill, torch, outdoors } = kitchen;
  const browningOf = (surface: number): Picture | null =>
    asSeen(pictureIn(readings, surface, 'browning'));
  return {
    tick,
    cues: asNoticed(roomCues(kitchen)),
    toaster: toaster && perceiveToaster(toaster, readings),
    oven: oven && perceiveOven(oven, readings),
    hob: hob && perceiveHob(hob, setup.hob!, tick, browningOf(upperFace(hob))),
    grill: grill && perceiveGrill(grill, browningOf),
    torch: torch && {
      glassTicking: torch.strain >= GLASS_TICKS_FROM,
      picture: browningOf(torch.sugar)!,
    },
    outdoors: outdoors && perceiveOutdoors(outdoors),
    knife: knife && perceiveKnife(knife, spreadSeen(kitchen, readings)),
  };
}
