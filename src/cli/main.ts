#!/usr/bin/env node
import { cac } from 'cac';

import { version } from '../../package.json';
import { InputError, quote } from '../game/input-error.ts';
import { daysCommand, measureCommand, playCommand, verifyCommand } from './commands.ts';
import { ExitCode, type Flags } from './options.ts';
import { complain } from './print.ts';
import { schemaCommand } from './schema.ts';
import { DEFAULT_PORT, serveCommand } from './serve.ts';
import { sweepCommand } from './sweep.ts';

const BACKEND = ['--backend <kind>', 'cpu (the default) or gpu'] as const;
const PORT = [
  '--port <number>',
  `The port (${DEFAULT_PORT} unless given; 0 takes any free one)`,
] as const;

const cli = cac('toastsim').option('--json', 'Print JSON').version(version).help();

cli
  .command('serve', 'Serve the built game on 127.0.0.1')
  .option(...PORT)
  .action(serveCommand);
cli
  .command('play <day>', 'Have a scripted cook play a day, given by number or as a file')
  .option('--cook <style>', 'careful or careless')
  .option('--seed <number>', 'A whole number (1 unless given)')
  .option('--gear <id>', "Use this gear in place of the day's own")
  .option('--record <file>', 'Write the replay here')
  .option(...BACKEND)
  .action(playCommand);
cli
  .command('verify <replay>', 'Cook a replay again and compare; it can be a file or a link')
  .option(...BACKEND)
  .action(verifyCommand);
cli.command('days [number]', 'List the days, or print one as a day file').action(daysCommand);
cli.command('schema', 'Print the JSON Schema of a day file').action(schemaCommand);
cli
  .command('measure [prefix]', "Take the game's calibration measures")
  .option(...BACKEND)
  .action(measureCommand);
cli
  .command('sweep', 'Toast many variants in one batch, and print a CSV')
  .option('--x <axis>', 'power, seconds or a tuning path, as name=from:to:count or name=a,b,c')
  .option('--y <axis>', 'A second axis (with neither, power against seconds)')
  .option('--bread <id>', 'white unless given')
  .option('--gear <id>', 'glass_toaster unless given')
  .option('--power <number>', 'Where no axis varies it (6 unless given)')
  .option('--seconds <number>', 'Where no axis varies it (10 unless given)')
  .option('--seed <number>', 'A whole number (1 unless given)')
  .option('--csv <file>', 'Write the CSV here in place of printing it')
  .option('--sheet <file>', 'Write a PNG contact sheet of the slices here')
  .option(...BACKEND)
  .action(sweepCommand);
cli
  .command('[command]', 'With no command, serve')
  .option(...PORT)
  .action((unknown: string | undefined, flags: Flags) => {
    if (unknown === undefined) return serveCommand(flags);
    throw new InputError(`there is no command ${quote(unknown)}; see toastsim --help`);
  });

try {
  cli.parse(process.argv, { run: false });
  process.exitCode = (await cli.runMatchedCommand()) as ExitCode | undefined;
} catch (error) {
  const isUsage = error instanceof Error && error.name === 'CACError';
  if (!(error instanceof InputError || isUsage)) throw error;
  complain(isUsage ? `${error.message}; see toastsim --help` : (error as InputError).message);
  process.exitCode = ExitCode.badInput;
}
