import { stationCalled, verbCalled } from '../content/catalogue.ts';
import type { OrderLine } from '../recipe/ticket.ts';
import type { DaySetup } from './plan.ts';

/** A day's orders, in the order of its steps. They state all that is judged. */
export function orderLines({ recipe, stations }: DaySetup): OrderLine[] {
  const lines = recipe.tasks.flatMap((task) => {
    const { setup } = stations.find(({ rules }) => rules.id === task.station)!;
    return verbCalled(task.verb).ticket(task, recipe, setup);
  });
  const general = [
    ...stations.flatMap(({ rules, setup }) => stationCalled(rules.id).terms?.(setup, recipe) ?? []),
    ...(recipe.day.servedHot ? ['All of it served hot.'] : []),
  ];
  return lines.map((line) =>
    line === lines.at(-1) ? { ...line, terms: [...line.terms, ...general] } : line,
  );
}
