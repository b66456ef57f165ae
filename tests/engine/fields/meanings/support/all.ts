import type { FieldBackend } from '../../../../../src/engine/fields/backend.ts';

/** Checks by the sentence that each holds true. The backend needs four surfaces, in any state. */
export type Meaning = Record<string, (backend: FieldBackend) => Promise<void>>;

const FILES = import.meta.glob<Meaning>('../*.ts', { eager: true, import: 'default' });

/** By kernel name. */
export const MEANINGS: Record<string, Meaning> = Object.fromEntries(
  Object.entries(FILES).map(([path, meaning]) => [
    path.slice('../'.length, -'.ts'.length),
    meaning,
  ]),
);
