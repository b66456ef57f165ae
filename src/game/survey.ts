import { allPending, mapPending, type Pending, type Prober } from '../engine/fields/backend.ts';
import { layerOf } from '../engine/fields/layout.ts';
import { pictureOf, statisticsJob, summarise } from '../engine/fields/summary.ts';
import { kitchenWatches } from '../sim/sensing.ts';
import { type Percept, perceive } from '../sim/percept.ts';
import { type Reading, readingKey, type Readings, type Watch } from '../sim/readings.ts';
import type { Scene } from '../sim/state.ts';

/** One round of probes: readings for the rules, and the percept for whoever is cooking. */
export interface Survey {
  readonly readings: Readings;
  readonly percept: Percept;
}

/** Two stations can watch one field. It is probed once, with a picture if either has it on show. */
function distinct(watches: readonly Watch[]): Watch[] {
  const shownLast = watches.toSorted(
    (first, second) => Number(first.onShow) - Number(second.onShow),
  );
  return [
    ...new Map(shownLast.map((watch) => [readingKey(watch.surface, watch.field), watch])).values(),
  ];
}

export function askSurvey(prober: Prober, { kitchen, setup }: Scene): Pending<Survey> {
  const watches = distinct(kitchenWatches({ kitchen, setup }));
  const onShow = watches.filter((watch) => watch.onShow);
  const totals = prober.probe(
    'statistics',
    watches.map(({ surface, field }) => statisticsJob(surface, field, setup.cooking.charFrom)),
  );
  const glances = prober.probe(
    'glance',
    onShow.map(({ surface, field }) => ({ surface, field: layerOf(field) })),
  );

  const answers = allPending([totals, glances]);
  // The kitchen goes on changing while answers are on their way.
  const asked = answers.value ? kitchen : structuredClone(kitchen);

  return mapPending(answers, ([sums, pictures]) => {
    const readings: Record<string, Reading> = {};
    watches.forEach((watch, index) => {
      readings[readingKey(watch.surface, watch.field)] = {
        surface: watch.surface,
        summary: summarise(sums[index]!),
        picture: watch.onShow ? pictureOf(pictures[onShow.indexOf(watch)]!) : null,
      };
    });
    return { readings, percept: perceive({ kitchen: asked, setup }, readings) };
  });
}
