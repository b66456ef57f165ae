import { stationCalled } from '../content/catalogue.ts';
import { remarksOn } from '../sim/variation.ts';
import type { DaySetup } from './plan.ts';

/** What the picture shows of this try's ingredients and gear, in words: "The steak is thick". */
export function differencesIn({ recipe: { portions }, stations }: DaySetup): string[] {
  const gear = stations.flatMap(
    ({ rules, setup }) => stationCalled(rules.id).varying?.(setup) ?? [],
  );
  return [
    ...new Set([...portions.flatMap(({ raw, food }) => [raw, food]), ...gear].flatMap(remarksOn)),
  ];
}
