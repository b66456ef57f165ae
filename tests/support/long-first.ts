import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Longest first. On a clean clone Vitest has no times to go by, and goes by a file's size. */
const LONG = [
  /endurance/,
  /\/(browser|render)\//,
  /page|hot-reload|built-lab|extending/,
  /goldens|measures|random|fairness|looking|truth|bundle/,
];

function rankOf({ moduleId }: TestSpecification): number {
  const rank = LONG.findIndex((pattern) => pattern.test(moduleId));
  return rank === -1 ? LONG.length : rank;
}

/** Starts the long files first, so that no core is left idle at the end. */
export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((first, second) => rankOf(first) - rankOf(second));
  }
}
