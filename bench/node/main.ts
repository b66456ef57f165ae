import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';

import { type DawnModule, openDawn } from '../../src/cli/dawn.ts';
import { complain, exitAfter, ExitCode } from '../../src/cli/exit.ts';
import { replaceFile } from '../../src/cli/files.ts';
import { InputError, quote } from '../../src/formats/text/input-error.ts';
import { reportMarkdown, withFigures } from '../report/markdown.ts';
import { faultsOf, reportJson, SOFTWARE_WARNING } from '../report/report.ts';
import { type Host, runSuite } from '../suite.ts';
import { type Options, readOptions, USAGE } from './options.ts';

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

async function benchmark({ json, settings, sections, update, dawn }: Options): Promise<ExitCode> {
  // A document that cannot take the figures is refused before the long run.
  if (update !== undefined) withFigures(readDocument(update), '');
  const gpu = await openDawn([], dawn === undefined ? undefined : loadDawn(dawn));
  console.error(`Adapter: ${gpu.adapter.name}`);
  if (gpu.adapter.software) console.error(SOFTWARE_WARNING);
  const report = await runSuite(gpu, sections, settings, HOST).finally(() => gpu.device.destroy());

  console.log(json ? reportJson(report) : reportMarkdown(report));
  if (update !== undefined) {
    replaceFile(update, withFigures(readDocument(update), reportMarkdown(report)));
  }
  const faults = faultsOf(report);
  for (const { name, value, note } of faults) complain(`${name}: ${value} ${note}`);
  return faults.length > 0 ? ExitCode.checkFailed : ExitCode.fine;
}

void exitAfter(async () => {
  const options = readOptions(process.argv.slice(2));
  if (!options.help) return benchmark(options);
  console.log(USAGE);
  return ExitCode.fine;
});
