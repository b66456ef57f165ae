import * as v from 'valibot';

import { DAYS } from '../content/days.ts';
import { DEFAULT_TUNING } from '../content/tuning.ts';
import { COOK_STYLES, play } from '../cooks/cooks.ts';
import { type Measurement, measuresStarting, takeMeasure } from '../cooks/measures/index.ts';
import { describeAlterations } from '../game/alteration.ts';
import { dayNumbered } from '../game/days.ts';
import { withGear } from '../game/gear.ts';
import { InputError, quote } from '../game/input-error.ts';
import { isLink, readSharedCook } from '../game/link/link.ts';
import { DEFAULT_SEED, SeedSchema } from '../game/plan.ts';
import { replayText } from '../game/replay.ts';
import { causesOfDifference, verify } from '../game/verify.ts';
import {
  dayFrom,
  ExitCode,
  flag,
  type Flags,
  OptionalText,
  readText,
  withBackend,
  writeFile,
} from './options.ts';
import { complain, print, resultText, table } from './print.ts';

export async function playCommand(argument: string, flags: Flags): Promise<ExitCode> {
  const day = withGear(dayFrom(argument), flag(flags, 'gear', OptionalText));
  if (flags.cook === undefined)
    throw new InputError('play needs --cook careful or --cook careless');
  const style = flag(flags, 'cook', v.picklist(COOK_STYLES));
  const seed = flag(flags, 'seed', v.optional(SeedSchema, DEFAULT_SEED));
  const recordTo = flag(flags, 'record', OptionalText);
  const { result, replay } = await withBackend(flags, (backend) =>
    play({ day, seed, tuning: DEFAULT_TUNING }, style, backend),
  );
  if (recordTo !== undefined) writeFile(recordTo, replayText(replay));
  print(flags, result, resultText);
  return ExitCode.fine;
}

export async function verifyCommand(argument: string, flags: Flags): Promise<ExitCode> {
  const replay = await readSharedCook(isLink(argument) ? argument : readText(argument, 'replay'));
  const {
    verified,
    firstDifferingTick,
    rulesChanged: _,
    altered,
    recorded,
    ...result
  } = await withBackend(flags, (backend) => verify(replay, backend));
  const under = altered.length > 0 ? `, under ${describeAlterations(altered)}` : '';
  print(flags, result, () => resultText(result) + (verified ? `\nVerified${under}.` : ''));
  if (verified) return ExitCode.fine;
  const cause = causesOfDifference(replay)
    .map((each) => `; ${each}`)
    .join('');
  complain(
    `the replay first differs at tick ${firstDifferingTick}${cause}; it recorded ${recorded.grade}, ${recorded.score.toFixed(1)}`,
  );
  return ExitCode.checkFailed;
}

export function daysCommand(argument: string | undefined, flags: Flags): ExitCode {
  if (argument === undefined) {
    const list = DAYS.map(({ number, title }) => ({ number, title }));
    print(flags, list, () => table(list.map(({ number, title }) => [String(number), title])));
    return ExitCode.fine;
  }
  if (!/^\d+$/.test(argument)) throw new InputError(`${quote(argument)} is not a day's number`);
  console.log(JSON.stringify(dayNumbered(Number(argument)), null, 2));
  return ExitCode.fine;
}

export async function measureCommand(prefix: string | undefined, flags: Flags): Promise<ExitCode> {
  const measures = measuresStarting(prefix ?? '');
  const taken: Measurement[] = [];
  await withBackend(flags, async (backend) => {
    for (const measure of measures)
      taken.push(await takeMeasure(measure, { backend, tuning: DEFAULT_TUNING }));
  });
  print(flags, taken, () =>
    table(
      taken.map(({ id, value, must, pass }) => [
        id,
        value.toFixed(4),
        must,
        pass ? 'pass' : 'FAIL',
      ]),
    ),
  );
  return taken.every(({ pass }) => pass) ? ExitCode.fine : ExitCode.checkFailed;
}
