import { renderGroup, uniform } from 'three/tsl';

/** The seconds that every flame, ember and puff at the grill moves by. It stands at 0 when motion is reduced. */
export const flicker = uniform(0).setGroup(renderGroup);
