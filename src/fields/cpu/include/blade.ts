// A blade's ledger. Twin of shaders/include/blade.wgsl.
import { AMOUNT_MAX, highHalf, lowHalf } from '../../../math/fixed.ts';
import { SPREAD } from '../../layout.ts';
import { load, store, texelAt } from './surface.ts';

export const LOAD = 0;
export const WASTE_LOW = 1;
export const WASTE_HIGH = 2;

export function entry(fields: Uint32Array, blade: number, column: number): number {
  return load(fields, texelAt(blade, column, 0), SPREAD);
}

export function setEntry(fields: Uint32Array, blade: number, column: number, mass: number): void {
  store(fields, texelAt(blade, column, 0), SPREAD, mass);
}

export function addWaste(fields: Uint32Array, blade: number, mass: number): void {
  const low = entry(fields, blade, WASTE_LOW) + mass;
  setEntry(fields, blade, WASTE_LOW, lowHalf(low));
  setEntry(
    fields,
    blade,
    WASTE_HIGH,
    Math.min(entry(fields, blade, WASTE_HIGH) + highHalf(low), AMOUNT_MAX),
  );
}
