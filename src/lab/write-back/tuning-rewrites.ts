import type { ResolvedConfig } from 'vite';

import { InputError, quote } from '../../formats/text/input-error.ts';
import { type Override, withOverrides } from './overrides.ts';
import type { ValueChange } from './protocol.ts';
import type { Rewrite } from './source-files.ts';
import { traceTuning } from './traced-tuning.ts';
import { numbersIn, siteFinder, type Traceable } from './tuning-sites.ts';

const MOST_NAMED = 3;

type Project = Pick<ResolvedConfig, 'root' | 'resolve'>;
type Numbers = ReadonlyMap<string, Traceable>;

interface Placed extends Override {
  readonly path: string;
}

function rewritesFor(overrides: readonly Placed[]): Rewrite[] {
  const sources = new Map(overrides.map(({ site: { literal } }) => [literal.file, literal.source]));
  return [...sources].map(([file, was]) => ({
    file,
    was,
    text: withOverrides(overrides.filter(({ site }) => site.literal.file === file)),
  }));
}

/** Runs the tables as they would be, and gives the values that come out other than the sliders have them. */
async function astray(
  project: Project,
  before: Numbers,
  overrides: readonly Placed[],
): Promise<string[]> {
  if (overrides.length === 0) return [];
  const edited = new Map(rewritesFor(overrides).map(({ file, text }) => [file, text]));
  const after = numbersIn(await traceTuning(project, edited));
  const wanted = new Map(overrides.map(({ path, value }) => [path, value]));
  return [...before.keys()].filter(
    (path) => after.get(path)?.value !== (wanted.get(path) ?? before.get(path)!.value),
  );
}

/** The most of them that can be written together. A fault is found by halves, since each run takes seconds. */
async function soundOf(
  check: (overrides: readonly Placed[]) => Promise<string[]>,
  sound: readonly Placed[],
  tried: readonly Placed[],
  leave: (override: Placed, others: readonly string[]) => void,
): Promise<readonly Placed[]> {
  const others = await check([...sound, ...tried]);
  if (others.length === 0) return [...sound, ...tried];
  if (tried.length === 1) {
    leave(tried[0]!, others);
    return sound;
  }
  const half = Math.ceil(tried.length / 2);
  const withFirst = await soundOf(check, sound, tried.slice(0, half), leave);
  return soundOf(check, withFirst, tried.slice(half), leave);
}

function whyLeft(path: string, { sites: [site] }: Traceable, moved: readonly string[]): string {
  const others = moved.filter((other) => other !== path);
  const line = site?.literal.source.slice(0, site.member.start).split('\n').length;
  const place = site ? `${site.literal.file}:${line}` : 'the code that makes it';
  const named =
    others.slice(0, MOST_NAMED).join(', ') + (others.length > MOST_NAMED ? ' and more' : '');
  const reason = others.length > 0 ? `also gives ${named}` : 'works it out';
  return `the value ${path} stays on its slider, since ${place} ${reason}`;
}

/** Throws an InputError if a table has been given another value since the lab read it. */
export async function tuningRewrites(
  project: Project,
  changes: readonly ValueChange[],
): Promise<{ rewrites: Rewrite[]; left: string[] }> {
  if (changes.length === 0) return { rewrites: [], left: [] };
  const numbers = numbersIn(await traceTuning(project));
  for (const { path, was, value } of changes) {
    const now = numbers.get(path)?.value;
    if (now === undefined) throw new InputError(`there is no tuning value ${quote(path)}`);
    if (now !== was && now !== value)
      throw new InputError(`${path} has been saved as ${now} since the lab read it`);
  }

  const left: string[] = [];
  const leave = ({ path }: { path: string }, others: readonly string[]): void =>
    void left.push(whyLeft(path, numbers.get(path)!, others));
  const siteOf = siteFinder(numbers, changes);
  const placed = changes.flatMap((change): Placed[] => {
    const site = siteOf(change);
    if (!Array.isArray(site)) return [{ ...change, site }];
    leave(change, site);
    return [];
  });
  const sound = await soundOf(
    (overrides) => astray(project, numbers, overrides),
    [],
    placed,
    leave,
  );
  return { rewrites: rewritesFor(sound), left };
}
