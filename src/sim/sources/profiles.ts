import type { SourceSku } from './fuels.ts';
import type { SourceProfile } from './source.ts';

export interface SourceTables {
  readonly fuels: Readonly<Record<string, SourceProfile>>;
  readonly sources: Readonly<Record<string, SourceSku>>;
}

/** Every fuel, then every piece of gear. */
export function sourceIds({ fuels, sources }: SourceTables): string[] {
  return [...Object.keys(fuels), ...Object.keys(sources)];
}

/** A fuel's profile, or a piece of gear's: its fuel's, with its own changes. */
export function sourceProfile(tables: SourceTables, id: string): SourceProfile {
  if (Object.hasOwn(tables.fuels, id)) return tables.fuels[id]!;
  const { fuel, ...changes } = tables.sources[id]!;
  return { ...sourceProfile(tables, fuel), ...changes };
}
