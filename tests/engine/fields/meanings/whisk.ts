import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { expectStep, near } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { FACTOR_STEP, factors } from './support/units.ts';

const HEAD = { x: 0.375, y: 0.625, steepness: 4, dragX: 5, dragY: -3, blending: 0.25 };
/** A plane, which a bilinear sample finds exactly. */
const slope = ({ u, v }) => 0.25 + u + 2 * v;

function expectHalf(backend, back) {
  const [from, to] = back ? ['soaked', 'spread'] : ['spread', 'soaked'];
  const meaning = ({ u, v, mask }) => {
    const radii = Math.hypot(u - HEAD.x, v - HEAD.y) * HEAD.steepness;
    const under = mask > 0 ? Math.max(0, 1 - radii ** 2) : 0;
    const behind = {
      u: u - (under * HEAD.dragX) / GRID_SIZE,
      v: v - (under * HEAD.dragY) / GRID_SIZE,
    };
    return { [to]: near(slope(behind) * (1 - HEAD.blending * under), 8 * FACTOR_STEP) };
  };
  const job = { surface: TARGET, back, ...factors(HEAD) };
  return expectStep(backend, 'whisk', job, meaning, { [TARGET]: { [from]: slope } });
}

export default {
  'drags streaks along under its head, and blends a share of them away': (backend) =>
    expectHalf(backend, 0),

  'does the same in its second half, and writes them back': (backend) => expectHalf(backend, 1),
};
