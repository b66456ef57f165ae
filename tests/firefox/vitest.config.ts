import { defineConfig } from 'vitest/config';

import project from '../../vite.config.ts';

const MINUTE_MS = 60_000;

// Apart from `npm test`, because this needs a Firefox and that does not.
export default defineConfig((environment) => ({
  plugins: project(environment).plugins ?? [],
  resolve: project(environment).resolve ?? {},
  test: {
    include: ['tests/firefox/*.firefox.ts'],
    hookTimeout: 9 * MINUTE_MS,
    testTimeout: MINUTE_MS,
  },
}));
