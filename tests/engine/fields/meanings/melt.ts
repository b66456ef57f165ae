import { clamp } from '../../../../src/engine/math/scalar.ts';
import { expectStep } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { cutTo, LARGEST_READING, READING_STEP, readings } from './support/units.ts';

function expectMelt(backend, limits) {
  return expectStep(backend, 'melt', { surface: TARGET, ...readings(limits) }, (texel) => {
    const [spread, soaked] = [cutTo(READING_STEP, texel.spread), cutTo(READING_STEP, texel.soaked)];
    const left = clamp(
      spread + soaked - limits.capacity,
      Math.max(0, spread - limits.melting),
      spread,
    );
    return { spread: left, soaked: spread + soaked - left };
  });
}

export default {
  'moves spread into the crumb at its rate, until it is gone or the crumb is full': (backend) =>
    expectMelt(backend, { melting: 0.4375, capacity: 2.5 }),

  'keeps every reading of mass at the largest rate and capacity': (backend) =>
    expectMelt(backend, { melting: LARGEST_READING, capacity: LARGEST_READING }),
};
