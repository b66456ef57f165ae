import { stationCalled } from '../content/catalogue.ts';
import { roomCues } from '../sim/kitchen.ts';
import { isAlarmRinging } from '../sim/sources/environment.ts';
import type { Scene } from '../sim/state.ts';
import { stationsIn } from '../sim/station.ts';
import { UNSEEN } from '../sim/cues.ts';

/** Whether anything in a kitchen moves by itself as time passes, apart from its fields. */
export function isAstir(scene: Scene): boolean {
  const { env } = scene.kitchen;
  const { steam, aroma, smoke } = roomCues(scene);
  return (
    // Out of doors there is always a wind.
    !env.indoors ||
    [steam, aroma, smoke, env.smoke].some((level) => level > UNSEEN) ||
    isAlarmRinging(env) ||
    stationsIn(scene).some(({ rules, state, setup }) =>
      stationCalled(rules.id).isAstir?.(state, setup, scene),
    )
  );
}
