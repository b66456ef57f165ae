// What can be chosen between mornings, on the shop's 120 × 72 grid and standing on its lower edge.
import type { JSX } from 'preact';

import { WARE_DRAWINGS } from '../menu/ware-drawings.tsx';
import { DISHES } from './choices/dishes.tsx';
import { GEAR } from './choices/gear.tsx';
import { TROUBLES } from './choices/troubles.tsx';
import { PEN } from './pen.tsx';

const DRAWINGS = { ...WARE_DRAWINGS, ...DISHES, ...GEAR, ...TROUBLES };

export function ChoiceDrawing({ id }: { id: string }): JSX.Element {
  const Drawing = DRAWINGS[id];
  return (
    <svg class="choice-drawing" viewBox="0 0 120 73" aria-hidden="true" {...PEN}>
      {Drawing && <Drawing />}
    </svg>
  );
}
