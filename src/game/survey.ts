import { bothPending, type FieldBackend, mapPending, type Pending } from '../fields/backend.ts';
import { BROWNING } from '../fields/layout.ts';
import { pictureOf, statisticsJob, summarise } from '../fields/summary.ts';
import { kitchenWatches } from '../kitchen/kitchen.ts';
import { type Percept, perceive } from '../kitchen/percept.ts';
import type { KitchenSetup, KitchenState } from '../kitchen/state.ts';
import type { Reading, Readings } from '../kitchen/station.ts';

/** One round of probes: readings for the rules, and the percept for whoever is cooking. */
export interface Survey {
  readonly readings: Readings;
  readonly percept: Percept;
}

export function askSurvey(
  backend: FieldBackend,
  kitchen: KitchenState,
  setup: KitchenSetup,
): Pending<Survey> {
  const asked = structuredClone(kitchen);
  const watches = kitchenWatches(kitchen, setup);
  const onShow = watches.filter((watch) => watch.onShow);
  const totals = backend.probe(
    'statistics',
    watches.flatMap(({ surface }) => [
      statisticsJob(surface, 'browning', setup.cooking.charFrom),
      statisticsJob(surface, 'dryness'),
    ]),
  );
  const glances = backend.probe(
    'glance',
    onShow.map(({ surface }) => ({ surface, field: BROWNING })),
  );

  return mapPending(bothPending(totals, glances), ([sums, pictures]) => {
    const readings: Record<number, Reading> = {};
    watches.forEach((watch, index) => {
      const browning = summarise(sums[2 * index]!);
      const dryness = summarise(sums[2 * index + 1]!);
      readings[watch.surface] = {
        doneness: { browning: browning.mean, dryness: dryness.mean, charred: browning.reaching },
        picture: watch.onShow ? pictureOf(pictures[onShow.indexOf(watch)]!) : null,
      };
    });
    return { readings, percept: perceive(asked, readings) };
  });
}
