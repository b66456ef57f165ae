import { parseArgs } from 'node:util';

import { InputError } from '../../src/formats/text/input-error.ts';
import { type Choices, FULL, QUICK, SECTIONS, type Selection, selectionOf } from '../selection.ts';
import { ALLOCATION_SECTION } from './allocation.ts';
import { DOWNLOAD_SECTION } from './download.ts';
import { VERIFYING_SECTION } from './verifying.ts';

export interface Options {
  readonly help: boolean;
  readonly json: boolean;
  /** Undefined if no flag selects anything. */
  readonly selection: Selection | undefined;
  /** Results to set beside this run, or two to set beside each other. */
  readonly compare: readonly string[];
  readonly update: string | undefined;
  readonly dawn: string | undefined;
}

export const NODE_SECTIONS = [...SECTIONS, VERIFYING_SECTION, ALLOCATION_SECTION, DOWNLOAD_SECTION];
const SECTION_NAMES = NODE_SECTIONS.map(({ name }) => name).join(', ');

const FLAGS = {
  quick: { type: 'boolean' },
  json: { type: 'boolean' },
  only: { type: 'string' },
  kernels: { type: 'string' },
  slices: { type: 'string' },
  'whole-days': { type: 'boolean' },
  compare: { type: 'string', multiple: true },
  update: { type: 'string' },
  dawn: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export const USAGE = `Times TOASTSIM's kernels on the GPU and on the CPU mirror, and prints Markdown.

  --quick           Fewer samples, of ${QUICK.slices.join(' and ')} slices and of a day at each station
  --json            Print JSON
  --only <a,b>      Some of: ${SECTION_NAMES}
  --kernels <a,b>   Time and check these kernels alone, in the sections kernels and parity
  --slices <a,b>    Slices to a dispatch (${FULL.slices.join(',')} unless given)
  --whole-days      Time each day to its end, in place of its first ${FULL.mostDayTicks} ticks
  --compare <file>  Set this run beside an earlier one's JSON or link. With nothing else selected,
                    repeat that run. Given twice, compare the two files and run nothing
  --update <file>   Also replace the headline table in this Markdown file
  --dawn <file>     Load this dawn.node in place of the webgpu package

Exits with 1 if the GPU and the mirror differ, 2 on bad input and 3 on a crash. A slow result is not a failure.`;

function flagsIn(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'] {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    const [reason] = (error as Error).message.split(/\.\s/);
    throw new InputError(`${reason}; see --help`);
  }
}

export function readOptions(args: string[]): Options {
  const { json = false, help = false, compare = [], update, dawn, ...rest } = flagsIn(args);
  const choices: Choices = rest;
  const isChosen = Object.keys(choices).length > 0;
  if (compare.length > 2) throw new InputError('--compare takes one file, or two; see --help');
  if (compare.length === 2 && (isChosen || update !== undefined))
    throw new InputError(
      'two files are compared with no run, so there is nothing to select or update',
    );
  const selection = isChosen ? selectionOf(choices, NODE_SECTIONS) : undefined;
  return { help, json, selection, compare, update, dawn };
}
