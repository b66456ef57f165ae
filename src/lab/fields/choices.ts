import { TEXELS } from '../../engine/fields/layout.ts';
import { KITCHEN_SURFACES } from '../../sim/surfaces.ts';
import { kept } from '../keeping/kept.ts';

const below = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** What the user has chosen in the Fields tab. */
export const FIELD_CHOICES = {
  /** Its handle. With none, the first food is shown. */
  surface: kept<number | null>('fields.surface', null, below(KITCHEN_SURFACES)),
  /** The one that is being asked why, counted row by row from the bottom. */
  texel: kept<number | null>('fields.texel', null, below(TEXELS)),
  /** Whether the colours span the values that there are. */
  fitted: kept('fields.fitted', true),
};
