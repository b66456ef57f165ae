import type { Workings } from '../../recipe/station.ts';
import { GUST_SEEN_SECONDS, gustAt } from '../../sim/sources/environment.ts';
import type { Scene, TickContext } from '../../sim/state.ts';

export interface Draught {
  /** Whether a strong gust is at the door. */
  readonly show: { isGusting: boolean };
}

/** The gust that has yet to reach the food. */
export function gustAtTheDoor({ kitchen: { env } }: Pick<Scene, 'kitchen'>): number {
  return gustAt(env, env.seconds + GUST_SEEN_SECONDS);
}

function step({ show }: Draught, _: null, context: TickContext): void {
  const isGusting = gustAtTheDoor(context) >= context.setup.weather.strongGust;
  if (isGusting && !show.isGusting) context.events.push({ kind: 'doorCreaked' });
  show.isGusting = isGusting;
}

export const WORKINGS: Workings<object, null, Draught> = {
  rules: {
    id: 'draught',
    create: () => ({ show: { isGusting: false } }),
    obey() {},
    step,
    perceive: () => null,
  },
  verbs: {},
  setUp: () => null,
  controls: () => ({ actions: [] }),
  isAstir: () => true,
};
