import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';

import { type DawnModule, openDawn } from '../../src/cli/dawn.ts';
import { complain, exitAfter, ExitCode } from '../../src/cli/exit.ts';
import { readText, replaceFile } from '../../src/cli/files.ts';
import { InputError, quote } from '../../src/formats/text/input-error.ts';
import { TIMESTAMPS } from '../kernels/timestamps.ts';
import {
  comparisonMarkdown,
  headlineMarkdown,
  reportMarkdown,
  withFigures,
} from '../report/markdown.ts';
import { reportJson, resultOf } from '../report/report.ts';
import { bugReport } from '../results/bug-report.ts';
import { compareRuns } from '../results/comparison.ts';
import { caveatsOf, SOFTWARE_WARNING } from '../results/conditions.ts';
import { readSharedResult } from '../results/link.ts';
import { type Result, RESULT_NOUN } from '../results/result.ts';
import { selectionLike, selectionOf } from '../selection.ts';
import { type Host, runSuite } from '../suite.ts';
import { NODE_SECTIONS, type Options, readOptions, USAGE } from './options.ts';

const HOST: Host = {
  name: `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unnamed processor'}`,
  browser: 'Dawn in Node',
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

async function readResultFile(path: string): Promise<Result> {
  const text = await readText(path, RESULT_NOUN);
  try {
    return readSharedResult(text);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${JSON.stringify(path)}: ${error.message}`)
      : error;
  }
}

async function benchmark(options: Options, before: Result | undefined): Promise<ExitCode> {
  const { json, update, dawn } = options;
  // A document that cannot take the figures is refused before the long run.
  if (update !== undefined) withFigures(readDocument(update), '');
  const selection =
    options.selection ??
    (before ? selectionLike(before, NODE_SECTIONS) : selectionOf({}, NODE_SECTIONS));
  const gpu = await openDawn([TIMESTAMPS], dawn === undefined ? undefined : loadDawn(dawn));
  console.error(`Adapter: ${gpu.adapter.name}`);
  if (gpu.adapter.software) console.error(SOFTWARE_WARNING);
  const report = await runSuite(gpu, selection, HOST).finally(() => gpu.device.destroy());

  const result = resultOf(report);
  const comparison = before && compareRuns(before, result);
  console.log(json ? reportJson(report, { comparison }) : reportMarkdown(report));
  if (comparison && !json) console.log(`\n${comparisonMarkdown(before, result, comparison)}`);
  const isWhole = result.ending.kind === 'finished';
  if (update !== undefined && isWhole)
    replaceFile(update, withFigures(readDocument(update), headlineMarkdown(result)));
  caveatsOf(result).forEach(complain);
  const differences = bugReport(result);
  if (differences === undefined) return isWhole ? ExitCode.fine : ExitCode.crashed;
  console.error(differences);
  return ExitCode.checkFailed;
}

function compareFiles(before: Result, after: Result, json: boolean): string {
  const comparison = compareRuns(before, after);
  return json
    ? JSON.stringify({ comparison }, null, 2)
    : comparisonMarkdown(before, after, comparison);
}

void exitAfter(async () => {
  const options = readOptions(process.argv.slice(2));
  if (options.help) {
    console.log(USAGE);
    return ExitCode.fine;
  }
  const [before, after] = await Promise.all(options.compare.map(readResultFile));
  if (!after) return benchmark(options, before);
  console.log(compareFiles(before!, after, options.json));
  return ExitCode.fine;
});
