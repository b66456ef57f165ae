import { accessSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';

import { type DawnModule, openDawn } from '../../src/cli/dawn.ts';
import { complain } from '../../src/cli/print.ts';
import { InputError, quote } from '../../src/game/input-error.ts';
import { reportMarkdown, withFigures } from '../report/markdown.ts';
import { faultsOf, reportJson, SOFTWARE_WARNING } from '../report/report.ts';
import { type Host, runSuite } from '../suite.ts';
import { type Options, readOptions, USAGE } from './options.ts';

// Not from src/cli/options.ts: its lazy imports would have the bundler wrap every module of the
// mirror in an initialiser, which turns constants into variables and slows the kernels.
const ExitCode = { fine: 0, checkFailed: 1, badInput: 2 } as const;

const HOST: Host = {
  name: `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unnamed processor'}`,
  progress(label, share) {
    console.error(
      `${Math.round(100 * share)
        .toString()
        .padStart(3)}% ${label}`,
    );
  },
};

function loadDawn(path: string): DawnModule {
  try {
    if (!path.endsWith('.node')) throw new Error('its name must end in .node');
    const dawn = createRequire(import.meta.url)(resolve(path)) as Partial<DawnModule>;
    if (!dawn.create || !dawn.globals) throw new Error('it is some other addon');
    return dawn as DawnModule;
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new InputError(`cannot load Dawn from ${quote(path)}: ${reason}`);
  }
}

function readDocument(path: string): string {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    if (!statSync(path).isFile()) throw new Error('it is not a file');
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new InputError(`cannot update ${quote(path)}: ${(error as Error).message}`);
  }
}

async function benchmark({ json, settings, sections, update, dawn }: Options): Promise<number> {
  // A document that cannot take the figures is refused before the long run.
  if (update !== undefined) withFigures(readDocument(update), '');
  const gpu = await openDawn([], dawn === undefined ? undefined : loadDawn(dawn));
  console.error(`Adapter: ${gpu.adapter.name}`);
  if (gpu.adapter.software) console.error(SOFTWARE_WARNING);
  const report = await runSuite(gpu, sections, settings, HOST).finally(() => gpu.device.destroy());

  console.log(json ? reportJson(report) : reportMarkdown(report));
  if (update !== undefined) {
    writeFileSync(update, withFigures(readDocument(update), reportMarkdown(report)));
  }
  const faults = faultsOf(report);
  for (const { name, value, note } of faults) complain(`${name}: ${value} ${note}`);
  return faults.length > 0 ? ExitCode.checkFailed : ExitCode.fine;
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else process.exitCode = await benchmark(options);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  complain(error.message);
  process.exitCode = ExitCode.badInput;
}
