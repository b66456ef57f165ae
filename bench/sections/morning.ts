// The busiest morning of breakfast service, whole on the mirror and from its peak on the GPU.
import { botFor } from '../../src/bots/bots.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import type { Plan } from '../../src/game/plan.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { morningOf, type Shift } from '../../src/game/service/composing.ts';
import { restoreCook, type Snapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { TICK_SECONDS } from '../../src/sim/clock.ts';
import { KITCHEN_SURFACES, surfacesOf } from '../../src/sim/surfaces.ts';
import { MS_PER_SECOND } from '../cooking.ts';
import { count, withSpread } from '../report/figures.ts';
import { atLeast, noneOf, target } from '../report/target.ts';
import { withRig } from '../rig.ts';
import { longSampling, type Section } from '../section.ts';
import { race, repeating } from '../timing.ts';

/** A Sunday with the coach party, and with room to cook for them. */
export const BUSIEST_MORNING: Shift = {
  seed: 82,
  morning: 6,
  choices: [
    'fried_tomato',
    'coach_party',
    'second_burner',
    'fried_egg',
    'four_slots',
    'scrambled_egg',
  ],
};

const LEAST = { surfaces: 32, timesRealTime: 8 };

export interface Peak {
  /** The most that were live at once, and the cook as it first was then. */
  readonly surfaces: number;
  readonly snapshot: Snapshot;
  /** At its end. */
  readonly cook: CookRun;
}

const carefulCookOf = (
  plan: Plan,
  backend: FieldBackend,
  onTick?: (cook: CookRun) => void,
): CookRun =>
  new CookRun(plan, backend, { player: botFor(plan, 'careful'), ...(onTick && { onTick }) });

/** On the mirror, which gives a snapshot's fields at once. */
export async function peakOf(plan: Plan, mirror: FieldBackend): Promise<Peak> {
  let surfaces = 0;
  let snapshot: Promise<Snapshot> | undefined;
  const cook = carefulCookOf(plan, mirror, (now) => {
    const live = surfacesOf(now.kitchen).length;
    if (live > surfaces) [surfaces, snapshot] = [live, takeSnapshot(now)];
  });
  await runUntil(cook, CLOSING_TICK);
  return { surfaces, snapshot: await snapshot!, cook };
}

export const MORNING_SECTION: Section = {
  name: 'morning',
  title: 'The busiest morning',
  about:
    'The careful cook at a Sunday of breakfast service, with no drawing. The mirror is timed to the verdict, with every plate judged. The backends are compared from the tick with the most surfaces, or with --whole-days from the first.',
  run: ({ device, settings, progress }) =>
    withRig(device, [KITCHEN_SURFACES], async ({ gpu, cpu }) => {
      const plan = { ...morningOf(BUSIEST_MORNING), tuning: DEFAULT_TUNING };
      await progress('Finding its peak', 0);
      const { surfaces, snapshot, cook } = await peakOf(plan, cpu);
      const ticks = cook.kitchen.tick;

      await progress('On the mirror', 1 / 3);
      const playing = repeating(async () => {
        const timed = carefulCookOf(plan, cpu);
        await runUntil(timed, CLOSING_TICK);
        await timed.outcome();
      });
      const [timing] = await race([playing], longSampling(settings));
      const timesRealTime = (MS_PER_SECOND * ticks * TICK_SECONDS) / timing!.medianMs;

      await progress('On both', 2 / 3);
      const player = recordedPlayer(cook.commands);
      const isWhole = settings.mostDayTicks >= ticks;
      const hashes: string[] = [];
      for (const backend of [gpu, cpu]) {
        const again = isWhole
          ? new CookRun(plan, backend, { player })
          : restoreCook(snapshot, backend, { player });
        await runUntil(again, again.kitchen.tick + settings.mostDayTicks);
        hashes.push(await again.hash());
      }

      const tickets = plan.day.tickets!.length;
      const distinct = [...new Set(hashes)];
      const note = `${tickets} tickets`;
      return {
        data: { tickets, ticks, surfaces, timesRealTime, spread: timing!.spread, hashes },
        tables: [
          {
            headings: ['Tickets', 'Ticks', 'Most surfaces', 'Mirror ÷ real time', 'Hash'],
            rows: [
              [
                count(tickets),
                count(ticks),
                count(surfaces),
                withSpread(timesRealTime, timing!.spread),
                distinct.join(' ≠ '),
              ],
            ],
          },
        ],
        plots: [],
        targets: [
          target('Busiest morning: live surfaces', atLeast(LEAST.surfaces), [
            { value: surfaces, note },
          ]),
          target('Mirror on the busiest morning: speed ÷ real time', atLeast(LEAST.timesRealTime), [
            { value: timesRealTime, note },
          ]),
          noneOf('Busiest morning: hashes that differ between backends', distinct.length - 1, note),
        ],
      };
    }),
};
