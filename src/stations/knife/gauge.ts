import { roundTo } from '../../engine/math/scalar.ts';
import type { Tilt } from '../../recipe/controls.ts';
import { workOf } from './rules/blade.ts';
import { type BladeWork, knifeAngle, type KnifeState, SCRAPE_ANGLE } from './state.ts';

const DOES: Readonly<Record<BladeWork, string>> = {
  gliding: 'bare: glides',
  tearing: 'tears',
  spreading: 'spreads',
  cutting: 'cuts the crumb',
  scraping: 'scrapes',
};

/** What the piece in hand would do to this slice at an angle. */
export function tiltOf(knife: KnifeState, angle: number): Tilt {
  const work = workOf({ ...knife, angle });
  const isHopeless = work === 'tearing' && knife.yieldAngle > SCRAPE_ANGLE;
  return {
    angle,
    yieldAngle: roundTo(knife.yieldAngle, 2),
    cutAngle: roundTo(knife.cutAngle, 2),
    scrapeAngle: SCRAPE_ANGLE,
    does: isHopeless ? 'too cold: tears' : DOES[work],
    to: knifeAngle,
  };
}
