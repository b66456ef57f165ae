// How verifying grows with a replay's length. Only Node can weigh memory, so the page lacks this section.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { CookRun, type Player } from '../../src/game/cook-run.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { DEFAULT_SEED } from '../../src/game/plan.ts';
import { resumeCook, replayOf } from '../../src/game/recording.ts';
import type { Replay } from '../../src/formats/replay.ts';
import { verify } from '../../src/game/verify.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import type { Command } from '../../src/sim/commands.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import { atMost, type Reading, target } from '../report/target.ts';
import { longSampling, type Section } from '../section.ts';
import { race, repeating } from '../timing.ts';

const SHORT_TICKS = 20 * TICKS_PER_SECOND;
const LENGTHS = [SHORT_TICKS, 10 * SHORT_TICKS];
/** Ten, and a fifth for noise. */
const MOST_TIME_RATIO = 12;
const MOST_MEMORY_RATIO = 1.1;
const STEAK_DAY = 16;
const BYTES_PER_MEGABYTE = 1e6;

/** The same work in every second, however long it goes on: a steak on the heat, slid to and fro. */
const fidget: Player = (tick): Command[] => {
  if (tick === 0)
    return [
      { type: 'hob.dial', level: 5 },
      { type: 'hob.food', inside: true },
    ];
  return tick % 15 === 0 ? [{ type: 'hob.move', x: tick % 30 === 0 ? 28 : 36, y: 32 }] : [];
};

async function replayLasting(ticks: number, mirror: FieldBackend): Promise<Replay> {
  const plan = { day: dayNumbered(STEAK_DAY), seed: DEFAULT_SEED, tuning: DEFAULT_TUNING };
  const cook = new CookRun(plan, mirror, { player: fidget, closingTick: ticks });
  await runUntil(cook, ticks);
  return replayOf(cook, (await cook.outcome()).result);
}

/** All that the process holds at the replay's last tick, which is when a cook holds most. */
async function megabytesHeld(replay: Replay, mirror: FieldBackend): Promise<number> {
  setFlagsFromString('--expose-gc');
  const cook = await resumeCook(replay, mirror);
  (runInNewContext('gc') as () => void)();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  await cook.outcome();
  return (heapUsed + arrayBuffers) / BYTES_PER_MEGABYTE;
}

export const VERIFYING_SECTION: Section = {
  name: 'verifying',
  title: 'Verifying',
  about: 'Two replays of the same steady cooking, verified on the mirror.',
  async run({ settings, progress }) {
    await progress('two replays', 0);
    const mirror = new CpuBackend(KITCHEN_SURFACES);
    const replays: Replay[] = [];
    for (const ticks of LENGTHS) replays.push(await replayLasting(ticks, mirror));
    const contenders = replays.map((replay) => repeating(() => verify(replay, mirror)));
    const timings = await race(contenders, longSampling(settings));
    const megabytes: number[] = [];
    for (const replay of replays) megabytes.push(await megabytesHeld(replay, mirror));

    const data = LENGTHS.map((ticks, at) => ({
      ticks,
      ...timings[at]!,
      megabytes: megabytes[at]!,
    }));
    const growthOf = (key: 'medianMs' | 'megabytes'): Reading[] => [
      { value: data[1]![key] / data[0]![key], note: `${count(data[1]!.ticks)} ticks` },
    ];
    const rows = data.map((row) => [
      count(row.ticks),
      withSpread(row.medianMs, row.spread),
      figure(row.megabytes),
    ]);
    return {
      data,
      tables: [{ headings: ['Ticks', 'ms', 'MB held'], rows }],
      plots: [],
      targets: [
        target('Ten times the replay: time', atMost(MOST_TIME_RATIO), growthOf('medianMs')),
        target('Ten times the replay: memory', atMost(MOST_MEMORY_RATIO), growthOf('megabytes')),
      ],
    };
  },
};
