import { renderGroup, uniform } from 'three/tsl';

import type { Frame } from '../stage-types.ts';

/** The gust of this frame, 0..1, which blows toward +x. Indoors both are 0. */
export const wind = {
  /** In the open, where smoke rises. */
  open: uniform(0).setGroup(renderGroup),
  /** At the flame, after a lid or a windbreak. */
  felt: uniform(0).setGroup(renderGroup),
};

export function followWind({ kitchen: { env } }: Frame): void {
  wind.open.value = env.gust;
  wind.felt.value = env.sheltered ? 0 : env.gust;
}
