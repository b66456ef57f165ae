import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import * as v from 'valibot';

import type { Day } from '../../src/recipe/day.ts';
import { DAYS } from '../../src/content/days.ts';
import { BOT_STYLES, type BotStyle } from '../../src/bots/styles.ts';
import { dayNumbered, readDay } from '../../src/game/days.ts';
import { checked, InputError, quote } from '../../src/formats/text/input-error.ts';

/** In CSS pixels. */
export const SIZES = {
  desktop: { width: 1280, height: 720 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
} as const;
export type SizeName = keyof typeof SIZES;

export const USAGE = `npm run shots -- [options]

  --days LIST   Days, ranges, day files and "menus", such as 1-3,16,blt.json,menus
                (default: every day, and the menus)
  --sizes LIST  Of ${Object.keys(SIZES).join(', ')} (default: desktop,phone)
  --cook STYLE  ${BOT_STYLES.join(' or ')} (default: careful)
  --preview     Takes only the picture for link previews, into public/preview.jpg
  --url URL     A game that is already being served, instead of a fresh build
  --out FOLDER  (default: test-results/shots)`;

export interface Subject {
  /** "day 3", or a file's name. */
  readonly name: string;
  readonly day: Day;
  /** The text of its day file, if it is not of the calendar. */
  readonly file?: string;
}

export interface Options {
  readonly help: boolean;
  readonly preview: boolean;
  readonly days: readonly Subject[];
  readonly menus: boolean;
  readonly sizes: readonly SizeName[];
  readonly cook: BotStyle;
  readonly url: string | undefined;
  readonly out: string;
}

const FLAGS = {
  help: { type: 'boolean', default: false },
  preview: { type: 'boolean', default: false },
  days: { type: 'string', default: `1-${DAYS.length},menus` },
  sizes: { type: 'string', default: 'desktop,phone' },
  cook: { type: 'string', default: 'careful' },
  url: { type: 'string' },
  out: { type: 'string', default: 'test-results/shots' },
} as const;

const Size = v.picklist(Object.keys(SIZES) as SizeName[]);

function listed(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

function dayFile(path: string): Subject {
  if (!existsSync(path)) throw new InputError(`--days has ${quote(path)}, which is no file`);
  const file = readFileSync(path, 'utf8');
  return { name: basename(path, '.json'), day: readDay(file), file };
}

function daysIn(range: string): Subject[] {
  if (range.endsWith('.json')) return [dayFile(range)];
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
  if (from === undefined || Number(to) < Number(from))
    throw new InputError(`--days has ${quote(range)}, which is no day, range, day file or "menus"`);
  const [first, last] = [dayNumbered(Number(from)), dayNumbered(Number(to))];
  return DAYS.filter(({ number }) => number >= first.number && number <= last.number).map(
    (day) => ({ name: `day ${day.number}`, day }),
  );
}

function flagsIn(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>> {
  try {
    return parseArgs({ args, options: FLAGS });
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

export function readOptions(args: string[]): Options {
  const { help, preview, days, sizes, cook, url, out } = flagsIn(args).values;
  const ranges = listed(days).filter((item) => item !== 'menus');
  return {
    help,
    preview,
    days: [...new Map(ranges.flatMap(daysIn).map((each) => [each.name, each])).values()],
    menus: listed(days).includes('menus'),
    sizes: [...new Set(listed(sizes))].map((size) => checked(Size, size, '--sizes')),
    cook: checked(v.picklist(BOT_STYLES), cook, '--cook'),
    url: checked(v.optional(v.pipe(v.string(), v.url())), url, '--url'),
    out,
  };
}
