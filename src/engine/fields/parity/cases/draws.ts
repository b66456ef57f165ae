// What the parity cases draw their jobs' parts with.
import { AMOUNT_MAX, FACTOR_ONE } from '../../../math/fixed.ts';
import { FIELD_COUNT } from '../../layout.ts';
import type { Inputs } from '../inputs.ts';

/** Draws a job from the whole of the ranges that the shader states. `spare` is never a target. */
export type ParityCase = (inputs: Inputs, surface: number, spare: number) => { surface: number };

export type Words<Name extends string> = Readonly<Record<Name, number>>;

export type Placement = Words<'x' | 'y' | 'xPerColumn' | 'yPerColumn' | 'xPerRow' | 'yPerRow'>;

export const share = (inputs: Inputs): number => inputs.within(0, FACTOR_ONE);
export const anyField = (inputs: Inputs): number => inputs.within(0, FIELD_COUNT - 1);
export const signed = (inputs: Inputs, limit: number): number =>
  inputs.within(-limit * FACTOR_ONE, limit * FACTOR_ONE);

/** Mostly small, or every random cook would hit the ceiling in its first tick. */
export function rate(inputs: Inputs): number {
  return inputs.within(0, AMOUNT_MAX >>> (12 - inputs.within(0, 12)));
}

export function placement(inputs: Inputs): Placement {
  // Near in as well as far out, or nearly every sample would be held to the source's edge.
  const reach = 1 << inputs.within(4, 10);
  return {
    x: signed(inputs, reach),
    y: signed(inputs, reach),
    xPerColumn: signed(inputs, 4),
    yPerColumn: signed(inputs, 4),
    xPerRow: signed(inputs, 4),
    yPerRow: signed(inputs, 4),
  };
}

export function disc(inputs: Inputs): { x: number; y: number; steepness: number } {
  return {
    x: share(inputs),
    y: share(inputs),
    steepness: inputs.within(0, (1 << inputs.within(0, 6)) * FACTOR_ONE),
  };
}
