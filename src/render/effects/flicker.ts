import { renderGroup, uniform } from 'three/tsl';

/** The clock for flames, smoke and embers. It stands at 0 when motion is reduced. */
export const flicker = uniform(0).setGroup(renderGroup);
