import type { SourceSku } from './fuels.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { SourceProfile } from './source.ts';
import { InputError, quote } from '../../formats/text/input-error.ts';

/** Every fuel, then every piece of gear. */
export function sourceIds({ fuels, sources }: Tuning): string[] {
  return [...Object.keys(fuels), ...Object.keys(sources)];
}

/** A fuel's profile, or a piece of gear's: its fuel's, with its own changes. */
export function sourceProfile(tuning: Tuning, id: string): SourceProfile {
  const fuels: Readonly<Record<string, SourceProfile>> = tuning.fuels;
  const skus: Readonly<Record<string, SourceSku>> = tuning.sources;
  if (Object.hasOwn(fuels, id)) return fuels[id]!;
  if (!Object.hasOwn(skus, id)) {
    throw new InputError(
      `there is no fuel or gear ${quote(id)}; there are ${sourceIds(tuning).join(', ')}`,
    );
  }
  const { fuel, ...changes } = skus[id]!;
  return { ...sourceProfile(tuning, fuel), ...changes };
}
