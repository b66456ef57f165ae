import { renderGroup, uniform } from 'three/tsl';

/** The clock for flames, smoke, bubbles and weather. It stands at 0 when motion is reduced. */
export const flicker = uniform(0).setGroup(renderGroup);
