// The commands and their flags.
import { Command, CommanderError, Option } from 'commander';

import { version } from '../../package.json';
import { InputError } from '../formats/text/input-error.ts';
import {
  daysCommand,
  measureCommand,
  pantryCommand,
  playCommand,
  shiftCommand,
  verifyCommand,
} from './commands.ts';
import { ExitCode } from './exit.ts';
import type { Flags } from './options.ts';
import { schemaCommand } from './schema.ts';
import { DEFAULT_PORT, serveCommand } from './serve.ts';
import { sweepCommand } from './sweep.ts';

interface CommandRow {
  readonly about: string;
  /** Each takes a value. */
  readonly flags?: Readonly<Record<string, string>>;
  run(flags: Flags, ...operands: string[]): ExitCode | Promise<ExitCode>;
}

const BACKEND = { '--backend <kind>': 'cpu (the default) or gpu' };
const SEED = { '--seed <number>': 'A whole number (1 unless given)' };

const COMMANDS: Readonly<Record<string, CommandRow>> = {
  serve: {
    about: 'Serve the built game on 127.0.0.1 (the default)',
    flags: { '--port <number>': `The port (${DEFAULT_PORT} unless given; 0 takes any free one)` },
    run: serveCommand,
  },
  'play <day>': {
    about: 'Have a scripted cook play a day, given by number or as a file',
    flags: {
      '--cook <style>': 'careful, novice, careless or plodding',
      ...SEED,
      '--gear <id>': "Use this gear in place of the day's own",
      '--record <file>': 'Write the replay here. Only another replay is replaced',
      ...BACKEND,
    },
    run: playCommand,
  },
  'verify <replay>': {
    about: 'Cook a replay again and compare; it can be a file or a link',
    flags: BACKEND,
    run: verifyCommand,
  },
  'days [number]': { about: 'List the days, or print one as a day file', run: daysCommand },
  shift: {
    about: "Print a morning's service as a day file",
    flags: {
      '--seed <number>': "The week's, a whole number (1 unless given)",
      '--morning <number>': 'From 1 for Monday (the default) to 7',
      '--choices <ids>': 'The dishes, gear and troubles that have been chosen, with commas between',
    },
    run: shiftCommand,
  },
  pantry: { about: 'List the foods, and the verbs that cook each', run: pantryCommand },
  schema: { about: 'Print the JSON Schema of a day file', run: schemaCommand },
  'measure [prefix]': {
    about: "Take the game's calibration measures",
    flags: BACKEND,
    run: measureCommand,
  },
  sweep: {
    about: 'Toast many variants in one batch, and print a CSV',
    flags: {
      '--x <axis>': 'power, seconds or a tuning path, as name=from:to:count or name=a,b,c',
      '--y <axis>': 'A second axis (with neither, power against seconds)',
      '--bread <id>': 'white unless given',
      '--gear <id>': 'glass_toaster unless given',
      '--power <number>': 'Where no axis varies it (6 unless given)',
      '--seconds <number>': 'Where no axis varies it (10 unless given)',
      ...SEED,
      '--csv <file>': 'Write the CSV here in place of printing it',
      '--sheet <file>': 'Write a PNG contact sheet of the slices here',
      ...BACKEND,
    },
    run: sweepCommand,
  },
};

/** Left alone, the parser would take the next flag for a value, and the last of two values. */
function textOption(usage: string, about: string): Option {
  const option = new Option(usage, about);
  return option.argParser((text: string, earlier: string | undefined) => {
    if (earlier !== undefined) throw new InputError(`${option.long} is given more than once`);
    if (text === '' || text.startsWith('--')) throw new InputError(`${option.long} needs a value`);
    return text;
  });
}

function usageError({ message }: CommanderError): InputError {
  const reason = message
    .replace(/^error: /, '')
    .replace(/^unknown command '(.*)'/s, 'there is no command "$1"')
    .replace('(Did', '(did');
  return new InputError(`${reason}; see toastsim --help`);
}

function withDefaultCommand(args: readonly string[]): readonly string[] {
  const first = args.find((each) => each !== '--json');
  return first === undefined || first.startsWith('--port') ? ['serve', ...args] : args;
}

export async function run(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = ExitCode.fine;
  const json = ['--json', 'Print JSON'] as const;
  const program = new Command('toastsim')
    .option(...json)
    .version(`toastsim/${version}`, '-v, --version')
    .enablePositionalOptions()
    .helpCommand(false)
    .configureOutput({ writeErr() {} })
    .exitOverride();
  for (const [usage, row] of Object.entries(COMMANDS)) {
    const command = program.command(usage).description(row.about);
    for (const flag of Object.entries(row.flags ?? {})) command.addOption(textOption(...flag));
    command.option(...json).action(async () => {
      exitCode = await row.run(command.optsWithGlobals(), ...command.args);
    });
  }
  try {
    await program.parseAsync(withDefaultCommand(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // The parser also throws when it has printed the help or the version.
    if (error.exitCode !== 0) throw usageError(error);
  }
  return exitCode;
}
