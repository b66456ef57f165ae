// The workings of every station that has them in a file of their own. In the built page each is a
// later download instead: see app/build/later-workings.ts.
import type { Workings } from '../recipe/station.ts';

export const WORKINGS: Readonly<Record<string, Workings | (() => Promise<Workings>)>> =
  import.meta.glob<Workings>('./*/workings.ts', { eager: true, import: 'WORKINGS' });
