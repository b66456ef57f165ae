import type { Finish } from '../modelling/finishes.ts';
import type { Member } from './design.ts';

const COLLAR_LENGTH = 0.1;

/** The beaded ring between a blade and its handle. It starts at `x`. */
export function collar(
  finish: Finish,
  x: number,
  width: number,
  thickness: number,
  lift = 0,
): Member {
  const girths = [0, 0.7, 1.1, 1.05, 0.75, 1.05, 1.12, 1, 0];
  const shares = [0, 0, 0.15, 0.35, 0.5, 0.65, 0.85, 1, 1];
  const stations = girths.map((girth, index) => {
    const inset = (thickness * (1 - girth)) / 2;
    const along = x + shares[index]! * COLLAR_LENGTH;
    return [along, width * girth, thickness * girth, lift + inset] as const;
  });
  return { finish, stations };
}
