// The list of kernels. Each name here has a shader in shaders/ and a case in ../parity/cases.ts.
import { pour } from './pour.ts';
import { rake } from './rake.ts';
import { smoulder } from './smoulder.ts';
import { sear } from './sear.ts';
import { brush } from './brush.ts';
import { checksum, noChecksum } from './checksum.ts';
import { clear } from './clear.ts';
import { cook } from './cook.ts';
import { dip } from './dip.ts';
import { display } from './display.ts';
import { emit } from './emit.ts';
import { expose } from './expose.ts';
import { glance, noGlance } from './glance.ts';
import { hotspots } from './hotspots.ts';
import { level } from './level.ts';
import { melt } from './melt.ts';
import { settle } from './settle.ts';
import { shape } from './shape.ts';
import { splash } from './splash.ts';
import { noTotals, statistics } from './statistics.ts';

export const TWINS = {
  /** They change fields, or the display. */
  steps: {
    clear,
    shape,
    emit,
    hotspots,
    expose,
    cook,
    dip,
    brush,
    level,
    settle,
    melt,
    splash,
    pour,
    rake,
    smoulder,
    sear,
    display,
  },
  /** They change no field, and fill in a result. */
  reductions: {
    statistics: { reduce: statistics, empty: noTotals },
    glance: { reduce: glance, empty: noGlance },
    checksum: { reduce: checksum, empty: noChecksum },
  },
};

export type Twins = typeof TWINS;
