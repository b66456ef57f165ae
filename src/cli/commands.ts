import * as v from 'valibot';

import { MORNINGS } from '../content/service/week.ts';
import { morningOf } from '../game/service/composing.ts';
import { whyNotChosen } from '../game/service/offers.ts';
import type { Day } from '../recipe/day.ts';
import { DAYS } from '../content/days.ts';
import { DEFAULT_TUNING } from '../content/tuning.ts';
import { play } from '../bots/bots.ts';
import { BOT_STYLES } from '../bots/styles.ts';
import { type Measurement, measuresStarting, takeMeasure } from '../measures/index.ts';
import { describeAlterations } from '../game/alteration.ts';
import { dayNumbered, readDay } from '../game/days.ts';
import { pantry } from '../game/pantry.ts';
import { dayText } from '../formats/day.ts';
import { formatOf } from '../formats/text/document.ts';
import { decodeText } from '../formats/text/file-text.ts';
import { withGear } from '../game/gear.ts';
import { InputError, quote } from '../formats/text/input-error.ts';
import { JsonText } from '../formats/text/json-text.ts';
import { isLink } from '../formats/link/finding.ts';
import { readSharedCook } from '../formats/link/link.ts';
import { DEFAULT_SEED, SeedSchema } from '../game/plan.ts';
import { REPLAY_FORMAT, replayText } from '../formats/replay.ts';
import { causesOfDifference, verify } from '../game/verify.ts';
import { whole } from '../sim/commands.ts';
import { withBackend } from './backend.ts';
import { complain, ExitCode } from './exit.ts';
import { outputAt, type OutputKind, readText } from './files.ts';
import { flag, type Flags, Numeral, Text } from './options.ts';
import { print, resultText, table } from './print.ts';

const REPLAY_FILE: OutputKind = {
  name: 'a replay',
  matches: (bytes) =>
    formatOf(new JsonText(decodeText(bytes, 'replay'), 'replay').value) === REPLAY_FORMAT,
};

async function dayFrom(argument: string): Promise<Day> {
  const isNumber = /^[\d.]*\d$/.test(argument);
  return isNumber ? dayNumbered(Number(argument)) : readDay(await readText(argument, 'day file'));
}

export async function playCommand(flags: Flags, argument: string): Promise<ExitCode> {
  const day = withGear(await dayFrom(argument), flag(flags, 'gear', Text));
  const style = flag(flags, 'cook', v.picklist(BOT_STYLES));
  if (!style) throw new InputError(`play needs --cook, and one of ${BOT_STYLES.join(', ')}`);
  const seed = flag(flags, 'seed', v.pipe(Numeral, SeedSchema)) ?? DEFAULT_SEED;
  const recordTo = flag(flags, 'record', Text);
  const record = recordTo === undefined ? undefined : outputAt(recordTo, REPLAY_FILE);
  const { result, replay } = await withBackend(flags, (backend) =>
    play({ day, seed, tuning: DEFAULT_TUNING }, style, backend),
  );
  record?.write(replayText(replay));
  print(flags, result, resultText);
  return ExitCode.fine;
}

export async function verifyCommand(flags: Flags, argument: string): Promise<ExitCode> {
  const replay = await readSharedCook(
    isLink(argument) ? argument : await readText(argument, 'replay'),
  );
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

export function daysCommand(flags: Flags, argument?: string): ExitCode {
  if (argument === undefined) {
    const list = DAYS.map(({ number, title }) => ({ number, title }));
    print(flags, list, () => table(list.map(({ number, title }) => [String(number), title])));
    return ExitCode.fine;
  }
  if (!/^\d+$/.test(argument)) throw new InputError(`${quote(argument)} is not a day's number`);
  console.log(dayText(dayNumbered(Number(argument))));
  return ExitCode.fine;
}

export function shiftCommand(flags: Flags): ExitCode {
  const seed = flag(flags, 'seed', v.pipe(Numeral, SeedSchema)) ?? DEFAULT_SEED;
  const number = flag(flags, 'morning', v.pipe(Numeral, whole(1, MORNINGS.length))) ?? 1;
  const choices =
    flag(flags, 'choices', Text)
      ?.split(',')
      .map((id) => id.trim()) ?? [];
  const fault = whyNotChosen(choices);
  if (fault) throw new InputError(`--choices ${fault}`);
  console.log(dayText(morningOf({ seed, morning: number - 1, choices }).day));
  return ExitCode.fine;
}

export function pantryCommand(flags: Flags): ExitCode {
  print(flags, pantry(), (foods) =>
    table(foods.map(({ id, name, verbs }) => [id, name, verbs.join(', ')])),
  );
  return ExitCode.fine;
}

export async function measureCommand(flags: Flags, prefix = ''): Promise<ExitCode> {
  const measures = measuresStarting(prefix);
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
