import { PNG } from 'pngjs';

import {
  type Axis,
  contactSheet,
  DEFAULT_SWEEP,
  foodAt,
  isContactSheet,
  isOfGear,
  isSweepCsv,
  parseAxis,
  type Pixels,
  runSweep,
  surfacesWanted,
  SWEEP_GEAR,
  sweepCsv,
  sweepRecords,
  type SweepSpec,
} from '../sweep/index.ts';
import { InputError } from '../formats/text/input-error.ts';
import { withBackend } from './backend.ts';
import { ExitCode } from './exit.ts';
import { type Output, outputAt, type OutputKind } from './files.ts';
import { flag, type Flags, Numeral, Text } from './options.ts';
import { withProgress } from './progress.ts';

const CSV_FILE: OutputKind = {
  name: "a sweep's CSV",
  matches: (bytes) => isSweepCsv(bytes.toString()),
};
const SHEET_FILE: OutputKind = {
  name: "a sweep's contact sheet",
  matches: (bytes) => isContactSheet(PNG.sync.read(bytes)),
};

type Axes = Pick<SweepSpec, 'x' | 'y'>;

function axisFrom(flags: Flags, name: 'x' | 'y'): Axis | undefined {
  const text = flag(flags, name, Text);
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
    flag(flags, name, Numeral) ?? DEFAULT_SWEEP[name];
  // An axis such as foods.rye.sugar has already said which bread is meant.
  const bread = names.map(foodAt).find(Boolean);
  const gear = SWEEP_GEAR.find((id) => names.some((name) => isOfGear(name, id)));
  return {
    ...DEFAULT_SWEEP,
    ...axes,
    bread: flag(flags, 'bread', Text) ?? bread ?? DEFAULT_SWEEP.bread,
    gear: flag(flags, 'gear', Text) ?? gear ?? DEFAULT_SWEEP.gear,
    power: number('power'),
    seconds: number('seconds'),
    seed: number('seed'),
  };
}

function outputFrom(flags: Flags, name: string, kind: OutputKind): Output | undefined {
  const path = flag(flags, name, Text);
  return path === undefined ? undefined : outputAt(path, kind);
}

function pngOf({ width, height, data }: Pixels): Uint8Array {
  const image = new PNG({ width, height });
  image.data.set(data);
  return PNG.sync.write(image);
}

export async function sweepCommand(flags: Flags): Promise<ExitCode> {
  const spec = specFrom(flags);
  const surfaces = surfacesWanted(spec);
  const csv = outputFrom(flags, 'csv', CSV_FILE);
  const sheet = outputFrom(flags, 'sheet', SHEET_FILE);
  if (csv && csv.destination === sheet?.destination) {
    throw new InputError('--csv and --sheet name the same file');
  }

  const sweep = await withProgress('Sweeping', (onProgress) =>
    withBackend(flags, (backend) => runSweep(spec, backend, { onProgress }), surfaces),
  );
  csv?.write(sweepCsv(sweep));
  sheet?.write(pngOf(contactSheet(sweep)));
  if (flags.json) {
    console.log(JSON.stringify(sweepRecords(sweep), null, 2));
  } else if (!csv) {
    console.log(sweepCsv(sweep).trimEnd());
  }
  return ExitCode.fine;
}
