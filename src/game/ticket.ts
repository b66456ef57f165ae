import { stationCalled, verbCalled } from '../content/catalogue.ts';
import type { OrderLine } from '../recipe/ticket.ts';
import type { DaySetup } from './plan.ts';

export interface TicketLine extends OrderLine {
  /** Where its step is done. */
  readonly station: string;
}

/** A day's orders, in the order of its steps. They state all that is judged. */
export function orderLines({ recipe, stations }: DaySetup): TicketLine[] {
  const lines = recipe.tasks.flatMap((task) => {
    const { setup } = stations.find(({ rules }) => rules.id === task.station)!;
    const own = verbCalled(task.verb).ticket(task, recipe, setup);
    return own.map((line) => ({ ...line, station: task.station }));
  });
  const general = [
    ...stations.flatMap(({ rules, setup }) => stationCalled(rules.id).terms?.(setup, recipe) ?? []),
    ...(recipe.day.servedHot
      ? [recipe.day.tickets ? 'Hot, prompt, and no alarms.' : 'All of it served hot.']
      : []),
  ];
  return lines.map((line) =>
    line === lines.at(-1) ? { ...line, terms: [...line.terms, ...general] } : line,
  );
}
