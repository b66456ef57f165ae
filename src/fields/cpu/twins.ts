// The list of kernels. Each name here has a shader in shaders/ and a case in ../parity/cases.ts.
import { checksum, noChecksum } from './checksum.ts';
import { clear } from './clear.ts';
import { cook } from './cook.ts';
import { display } from './display.ts';
import { emit } from './emit.ts';
import { expose } from './expose.ts';
import { glance, noGlance } from './glance.ts';
import { hotspots } from './hotspots.ts';
import { shape } from './shape.ts';
import { noTotals, statistics } from './statistics.ts';

export const TWINS = {
  /** One thread for each texel of a surface. */
  steps: { clear, shape, emit, hotspots, expose, cook, display },
  /** One workgroup for each surface. They change no field, and fill in a result. */
  reductions: {
    statistics: { reduce: statistics, empty: noTotals },
    glance: { reduce: glance, empty: noGlance },
    checksum: { reduce: checksum, empty: noChecksum },
  },
};

export type Twins = typeof TWINS;
