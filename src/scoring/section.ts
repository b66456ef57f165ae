import { type Face, faultMap } from './face.ts';
import type { FaultMap } from './finding.ts';

/** The food cut open. `peaks` are in kelvin, from the front face to the back. */
export function sectionOf(face: Face, peaks: readonly number[], label = 'Cut'): FaultMap {
  return { ...faultMap(face, face.browning, () => 0), label, inside: peaks };
}
