import * as v from 'valibot';

import { DEFAULT_TUNING, type Tuning } from '../../content/tuning.ts';
import { checked } from '../../formats/text/input-error.ts';
import { MATERIAL } from '../../heat/api/material-schema.ts';

const MATERIALS = v.object(v.entriesFromList(Object.keys(DEFAULT_TUNING.materials), MATERIAL));

/** The rules trust their materials, so saved ones get the checks that the heat library gives a caller's. */
export function checkMaterials({ materials }: Tuning): void {
  checked(MATERIALS, materials, 'the materials');
}
