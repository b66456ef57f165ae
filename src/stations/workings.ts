// The workings of every station that has them in a file of their own.
import type { Workings } from '../recipe/station.ts';

export const WORKINGS: Readonly<Record<string, Workings | (() => Promise<Workings>)>> =
  import.meta.glob<Workings>('./*/workings.ts', { eager: true, import: 'WORKINGS' });
