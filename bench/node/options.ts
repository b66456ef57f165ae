import { parseArgs } from 'node:util';

import { MAX_SURFACES } from '../../src/engine/fields/layout.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';
import { InputError, quote } from '../../src/formats/text/input-error.ts';
import type { Section, Settings } from '../section.ts';
import { FULL, QUICK, SECTIONS } from '../suite.ts';
import { ALLOCATION_SECTION } from './allocation.ts';
import { DOWNLOAD_SECTION } from './download.ts';
import { VERIFYING_SECTION } from './verifying.ts';

export interface Options {
  readonly help: boolean;
  readonly json: boolean;
  readonly settings: Settings;
  readonly sections: readonly Section[];
  readonly update: string | undefined;
  readonly dawn: string | undefined;
}

const NODE_SECTIONS = [...SECTIONS, VERIFYING_SECTION, ALLOCATION_SECTION, DOWNLOAD_SECTION];
const SECTION_NAMES = NODE_SECTIONS.map(({ name }) => name).join(', ');

const FLAGS = {
  quick: { type: 'boolean' },
  json: { type: 'boolean' },
  only: { type: 'string' },
  slices: { type: 'string' },
  'whole-days': { type: 'boolean' },
  update: { type: 'string' },
  dawn: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export const USAGE = `Times TOASTSIM's kernels on the GPU and on the CPU mirror, and prints Markdown.

  --quick          Fewer samples, of ${QUICK.slices.join(' and ')} slices and of a day at each station
  --json           Print JSON
  --only <a,b>     Some of: ${SECTION_NAMES}
  --slices <a,b>   Slices to a dispatch (${FULL.slices.join(',')} unless given)
  --whole-days     Time each day to its end, in place of its first ${FULL.mostDayTicks} ticks
  --update <file>  Also replace the figures in this Markdown file
  --dawn <file>    Load this dawn.node in place of the webgpu package

Exits with 1 if the GPU and the mirror differ, 2 on bad input and 3 on a crash. A slow result is not a failure.`;

function sectionNamed(name: string): Section {
  const section = NODE_SECTIONS.find((each) => each.name === name);
  if (section) return section;
  throw new InputError(`there is no section ${quote(name)}; the sections are ${SECTION_NAMES}`);
}

function sliceCount(text: string): number {
  const slices = Number(text);
  if (/^\d+$/.test(text) && slices >= 1 && slices <= MAX_SURFACES) return slices;
  throw new InputError(
    `--slices takes whole numbers from 1 to ${MAX_SURFACES}, not ${quote(text)}`,
  );
}

function listOf<Item>(text: string, read: (item: string) => Item): Item[] {
  return [...new Set(text.split(',').map(read))];
}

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
  const flags = flagsIn(args);
  const { quick, json = false, help = false, only, slices, update, dawn } = flags;
  const preset = quick ? QUICK : FULL;
  const sizes = slices === undefined ? preset.slices : listOf(slices, sliceCount);
  return {
    help,
    json,
    settings: {
      ...preset,
      slices: sizes.toSorted((first, second) => first - second),
      mostDayTicks: flags['whole-days'] ? CLOSING_TICK : preset.mostDayTicks,
    },
    sections: only === undefined ? NODE_SECTIONS : listOf(only, sectionNamed),
    update,
    dawn,
  };
}
