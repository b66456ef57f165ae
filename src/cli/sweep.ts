import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PNG } from 'pngjs';
import * as v from 'valibot';

import {
  type Axis,
  contactSheet,
  DEFAULT_SWEEP,
  parseAxis,
  type Pixels,
  runSweep,
  surfacesWanted,
  sweepCsv,
  sweepRecords,
  type SweepSpec,
} from '../cooks/sweep/index.ts';
import { InputError, quote } from '../game/input-error.ts';
import {
  ExitCode,
  flag,
  type Flags,
  OptionalText,
  systemReason,
  withBackend,
  writeFile,
} from './options.ts';

type Axes = Pick<SweepSpec, 'x' | 'y'>;

function axisFrom(flags: Flags, name: 'x' | 'y'): Axis | undefined {
  const text = flag(flags, name, OptionalText);
  return text === undefined ? undefined : parseAxis(text);
}

/** With no axis given, power against time, less whichever of them a flag holds still. */
function axesFrom(flags: Flags): Axes {
  const x = axisFrom(flags, 'x');
  const y = axisFrom(flags, 'y');
  if (x) return { x, y };
  if (y) throw new InputError('--y needs an --x');
  const free = [DEFAULT_SWEEP.x, DEFAULT_SWEEP.y!].filter(({ name }) => flags[name] === undefined);
  if (!free[0])
    throw new InputError('with --power and --seconds both held, --x must say what varies');
  return { x: free[0], y: free[1] };
}

function specFrom(flags: Flags): SweepSpec {
  const axes = axesFrom(flags);
  const names = [axes.x.name, axes.y?.name ?? ''];
  const held = ['power', 'seconds'].find((name) => names.includes(name) && name in flags);
  if (held) throw new InputError(`--${held} cannot hold what an axis varies`);
  const number = (name: 'power' | 'seconds' | 'seed'): number =>
    flag(flags, name, v.optional(v.number(), DEFAULT_SWEEP[name]));
  // An axis such as breads.rye.sugar has already said which bread is meant.
  const implied = (table: string): string | undefined =>
    names.find((name) => name.startsWith(`${table}.`))?.split('.')[1];
  return {
    ...DEFAULT_SWEEP,
    ...axes,
    bread: flag(flags, 'bread', OptionalText) ?? implied('breads') ?? DEFAULT_SWEEP.bread,
    gear: flag(flags, 'gear', OptionalText) ?? implied('toasters') ?? DEFAULT_SWEEP.gear,
    power: number('power'),
    seconds: number('seconds'),
    seed: number('seed'),
  };
}

/** Checked before the cooking, which may be long. */
function outputPath(flags: Flags, name: string): string | undefined {
  const path = flag(flags, name, OptionalText);
  if (path === undefined) return undefined;
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw new InputError(`cannot write ${quote(path)}: ${systemReason(error)}`);
  }
  return path;
}

function pngOf({ width, height, data }: Pixels): Uint8Array {
  const image = new PNG({ width, height });
  image.data.set(data);
  return PNG.sync.write(image);
}

export async function sweepCommand(flags: Flags): Promise<ExitCode> {
  const spec = specFrom(flags);
  const surfaces = surfacesWanted(spec);
  const csvPath = outputPath(flags, 'csv');
  const sheetPath = outputPath(flags, 'sheet');
  if (csvPath && sheetPath && resolve(csvPath) === resolve(sheetPath)) {
    throw new InputError('--csv and --sheet name the same file');
  }

  const sweep = await withBackend(flags, (backend) => runSweep(spec, backend), surfaces);
  if (csvPath !== undefined) writeFile(csvPath, sweepCsv(sweep));
  if (sheetPath !== undefined) writeFile(sheetPath, pngOf(contactSheet(sweep)));
  if (flags.json) {
    console.log(JSON.stringify(sweepRecords(sweep), null, 2));
  } else if (csvPath === undefined) {
    console.log(sweepCsv(sweep).trimEnd());
  }
  return ExitCode.fine;
}
