// The compiler against a real adapter. TOASTSIM_PROGRAMS=100000 draws that many.
import { expect, test } from 'vitest';

import { realGpu } from '../../support/backends.ts';
import { randomProgram } from './support/random-program.ts';
import { firstDisagreement } from './support/run-program.ts';

const PROGRAMS = Number(process.env.TOASTSIM_PROGRAMS ?? 400);
const BATCH = 400;
const { device } = await realGpu(1);

const starts = Array.from({ length: Math.ceil(PROGRAMS / BATCH) }, (_, batch) => batch * BATCH);

test.each(starts)(
  'random programs from seed %i leave the words that the adapter does',
  async (from) => {
    const seed = await firstDisagreement(device, from, Math.min(from + BATCH, PROGRAMS));
    expect(seed === undefined ? '' : `// Seed ${seed}\n${randomProgram(seed)}`).toBe('');
  },
);
