// What a thermal camera is pointed at: where the heat lies, and how hot things are.
import { type HeatState, temperatureOf } from '../heat/core.ts';
import { facesUpperFirst } from '../stations/hob/rules/state.ts';
import { mediumKelvin } from '../stations/hob/rules/vessel.ts';
import { coreKelvin, type Inside } from '../sim/items/inside.ts';
import { foodKelvin, heatInside, liningKelvin } from '../stations/oven/rules/warmth.ts';
import type { KitchenSetup, KitchenState, StationName } from '../sim/state.ts';
import { sliceKelvin } from '../stations/toaster/rules/warmth.ts';

/** A surface's heat field, which is a share of `level`. */
export interface HeatMap {
  readonly label: string;
  readonly surface: number;
  /** On the dial's scale. */
  readonly level: number;
  /** Food has an outline, and a source fills its grid. */
  readonly shape: 'outline' | 'square' | 'round';
}

export interface Thermal {
  readonly maps: readonly HeatMap[];
  readonly thermometers: readonly (readonly [label: string, kelvin: number])[];
  /** Kelvin through the food, from its upper face down. Empty for food with no inside. */
  readonly section: readonly number[];
}

function sectionOf({ heat, peaks }: Inside, flipped: boolean): number[] {
  const cells = peaks.map((_, cell) => temperatureOf(heat, cell));
  return flipped ? cells.toReversed() : cells;
}

function hottestOf(heat: HeatState): number {
  return Math.max(...heat.parts.map((_, part) => temperatureOf(heat, part)));
}

function toaster({ toaster: state }: KitchenState): Thermal {
  const { elements, faces, output, slice } = state!;
  const wires: HeatMap = { label: 'Wires', surface: elements[0], level: output, shape: 'square' };
  if (!slice) return { maps: [wires], thermometers: [], section: [] };
  const level = slice.place === 'slot' ? output : 0;
  return {
    maps: [wires, { label: 'Reaching it', surface: faces[0], level, shape: 'outline' }],
    thermometers: [['Slice', sliceKelvin(slice.heat)]],
    section: [],
  };
}

function oven({ oven: state }: KitchenState, setup: KitchenSetup): Thermal {
  const { element, surface, tray } = state!;
  const level = heatInside(state!, setup.oven!.box);
  return {
    maps: [
      { label: 'Oven', surface: element, level, shape: 'square' },
      { label: 'Reaching it', surface, level: tray.place === 'oven' ? level : 0, shape: 'outline' },
    ],
    thermometers: [
      ['Lining', liningKelvin(state!)],
      ['Food', foodKelvin(state!)],
    ],
    section: [],
  };
}

function hob({ hob: state }: KitchenState, setup: KitchenSetup): Thermal {
  const { element, level, heat, food } = state!;
  const { liquid, name } = setup.hob!.medium;
  const [, lower] = facesUpperFirst(state!);
  return {
    maps: [
      { label: 'Pan', surface: element, level, shape: 'round' },
      {
        label: 'Underside',
        surface: lower,
        level: food.place === 'vessel' ? level : 0,
        shape: 'outline',
      },
    ],
    thermometers: [
      [liquid ? name : 'Pan', mediumKelvin(heat)],
      ['Middle', coreKelvin(food.heat)],
    ],
    section: sectionOf(food, food.flipped),
  };
}

function grill({ grill: state }: KitchenState): Thermal {
  const { bed, output, pieces, chosen } = state!;
  const piece = pieces[chosen ?? 0]!;
  const lower = piece.faces[piece.flipped ? 0 : 1];
  return {
    maps: [
      { label: 'Grate', surface: bed, level: output, shape: 'round' },
      {
        label: 'Underside',
        surface: lower,
        level: piece.place === 'grate' ? output : 0,
        shape: 'outline',
      },
    ],
    thermometers: [['Middle', coreKelvin(piece.heat)]],
    section: sectionOf(piece, piece.flipped),
  };
}

function torch({ torch: state }: KitchenState): Thermal {
  const { sugar, output, dish } = state!;
  return {
    maps: [{ label: 'Sugar', surface: sugar, level: output, shape: 'outline' }],
    thermometers: [['Glass', hottestOf(dish)]],
    section: [],
  };
}

const THERMALS: Readonly<
  Record<StationName, (kitchen: KitchenState, setup: KitchenSetup) => Thermal>
> = { toaster, knife: toaster, oven, hob, grill, torch };

/** Of the station being looked at. */
export function thermalOf(kitchen: KitchenState, setup: KitchenSetup): Thermal {
  return THERMALS[kitchen.focus](kitchen, setup);
}
