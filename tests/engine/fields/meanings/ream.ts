import { expect } from 'vitest';

import { fieldOf } from '../../../../src/engine/fields/layout.ts';
import { expectStep, near } from './support/expect-step.ts';
import { lay, run, TARGET } from './support/surfaces.ts';
import { factors, readings } from './support/units.ts';

const TIP = { x: 0.625, y: 0.40625 };
const [RADIUS, ANGLE, RIDGE_REACH] = [0.25, 0.3, 1 / 16];
const SHARES = { pressed: 0.125, torn: 0.5, scraped: 0.75, cushion: 0.5 };
const FLOORS = { unpressed: 0.75, untorn: 0.25 };
const JOB = {
  surface: TARGET,
  ...factors({ ...TIP, ...SHARES, steepness: 1 / RADIUS }),
  ...factors({ cosine: Math.cos(ANGLE), sine: Math.sin(ANGLE) }),
  ...readings(FLOORS),
};

const above = (value, floor) => Math.max(value - floor, 0);

/** How hard the cone bears on a place, and how hard the nearest of eight ridges does. */
function bearingOn({ u, v }) {
  const distance = Math.hypot(u - TIP.x, v - TIP.y);
  const eighths = (Math.atan2(v - TIP.y, u - TIP.x) - ANGLE) / (Math.PI / 4);
  const offRidge = distance * Math.sin(Math.abs(eighths - Math.round(eighths)) * (Math.PI / 4));
  const cone = Math.min(2 * above(1, (distance / RADIUS) ** 2), 1);
  return { cone, ridge: cone * above(1, offRidge / RIDGE_REACH) };
}

export default {
  'presses juice out under the cone, tears more along its ridges, and scrapes pith where they are dry':
    (backend) =>
      expectStep(backend, 'ream', JOB, (texel) => {
        const { cone, ridge } = bearingOn(texel);
        if (texel.mask === 0 || cone === 0) return {};
        const pressed =
          texel.spread - above(texel.spread, FLOORS.unpressed) * SHARES.pressed * cone;
        const torn = pressed - above(pressed, FLOORS.untorn) * SHARES.torn * ridge;
        const scraped = SHARES.scraped * ridge * above(SHARES.cushion, texel.spread);
        return {
          spread: near(torn, 0.004),
          damage: near(texel.damage + (1 - texel.damage) * scraped, 0.001),
        };
      }),

  'only takes juice and only scrapes pith, each in whole readings': async (backend) => {
    const before = lay(backend)[TARGET];
    const after = (await run(backend, 'ream', JOB))[TARGET];
    const changes = (field) =>
      Array.from(fieldOf(after, field), (word, texel) => word - fieldOf(before, field)[texel]);
    const [juice, pith] = [changes('juice'), changes('pith')];
    expect([juice.some((change) => change < 0), pith.some((change) => change > 0)]).toEqual([
      true,
      true,
    ]);
    expect(juice.filter((change) => change > 0 || change % 1024 !== 0)).toEqual([]);
    expect(pith.filter((change) => change < 0 || change % 1024 !== 0)).toEqual([]);
  },
};
