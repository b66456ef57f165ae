// Cooks the lab's cook twice on a spare backend, and pictures each take.
import type { BotStyle } from '../../bots/styles.ts';
import type { Tuning } from '../../content/tuning.ts';
import { CLOSING_TICK } from '../../game/cook-run.ts';
import { recordedPlayer } from '../../game/recording.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import type { KernelSet, Scratch } from '../kernels/scratch.ts';
import type { Looks } from '../reload/looks.ts';
import type { Tape } from '../time/tape.ts';
import type { ReportProgress } from '../widgets/hooks.ts';
import type { Pictures, Studio } from './studio.ts';
import { cookAgain, type Performance, type Take, takeOf } from './take.ts';

/** All that can differ between two takes. */
export interface Version {
  readonly kernels: KernelSet;
  readonly tuning: Tuning;
  readonly looks: Looks;
}

export interface Side extends Take {
  readonly version: Version;
  readonly pictures: Pictures;
}

export type Sides<Each> = Readonly<Record<'before' | 'after', Each>>;

/** Nobody knows how long a script will take, so its progress is half-way by this time. */
const USUAL_SCRIPT_TICKS = 30 * TICKS_PER_SECOND;

/** The commands so far. */
export function asTaped({ plan, commands, endTick }: Tape): Performance {
  return { ...plan, player: recordedPlayer(commands), ticks: endTick };
}

/** From its start to the bell. The script that is in the kitchen cannot be run ahead, so this is another. */
export async function asScripted(
  { plan }: Tape,
  style: BotStyle,
  tuning: Tuning,
): Promise<Performance> {
  const { botFor } = await import('../../bots/bots.ts');
  return { ...plan, player: botFor({ ...plan, tuning }, style), ticks: CLOSING_TICK };
}

/** "After" gets the commands that "before" was given. A script would make up for the edit, and hide it. */
export async function compare(
  performance: Performance,
  versions: Sides<Version>,
  { scratch, studio }: { scratch: Scratch; studio: Studio },
  report: ReportProgress,
): Promise<Sides<Side>> {
  const sideOf = (played: Performance, version: Version, onShare: ReportProgress): Promise<Side> =>
    scratch.use(version.kernels, async ({ backend }) => {
      const { kernels, tuning, looks } = version;
      const cook = await cookAgain(played, { backend, tuning, altered: kernels.altered }, onShare);
      return { ...(await takeOf(cook)), version, pictures: await studio.picture(cook, looks) };
    });

  const isOpenEnded = performance.ticks === CLOSING_TICK;
  const halfWay = USUAL_SCRIPT_TICKS / CLOSING_TICK;
  const before = await sideOf(performance, versions.before, (share) =>
    report((isOpenEnded ? share / (share + halfWay) : share) / 2),
  );
  const repeated = { ...performance, player: recordedPlayer(before.commands), ticks: before.ticks };
  const after = await sideOf(isOpenEnded ? repeated : performance, versions.after, (share) =>
    report((1 + share) / 2),
  );
  return { before, after };
}
