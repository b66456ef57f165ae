import { ZERO_CELSIUS } from '../../../src/heat/core.ts';

export const CONDITIONS = {
  'toast.cool': [
    'a slice is no longer warm',
    ({ pieces }) => pieces.some(({ kelvin }) => kelvin - ZERO_CELSIUS < 42),
  ],
};
