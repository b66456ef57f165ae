import { tunablesOf } from '../content/tuning-ranges.ts';
import { DEFAULT_TUNING, type Tuning } from '../content/tuning.ts';
import { checkTuningChanges, type TuningChanges } from '../formats/tuning-file.ts';

type Branch = Record<string, unknown>;

export function applyTuning(changes: TuningChanges, defaults: Tuning = DEFAULT_TUNING): Tuning {
  // Through JSON, so that two entries which share an object can be tuned apart.
  const tuning = JSON.parse(JSON.stringify(defaults)) as Tuning;
  for (const [path, value] of Object.entries(checkTuningChanges(changes, defaults))) {
    const keys = path.split('.');
    const last = keys.pop()!;
    const branch = keys.reduce((parent, key) => parent[key] as Branch, tuning as Branch);
    branch[last] = value;
  }
  return tuning;
}

export function tuningChangesOf(tuning: Tuning, defaults: Tuning = DEFAULT_TUNING): TuningChanges {
  const usual = new Map(tunablesOf(defaults).map(({ path, value }) => [path, value]));
  const changed = tunablesOf(tuning).filter(({ path, value }) => usual.get(path) !== value);
  return Object.fromEntries(changed.map(({ path, value }) => [path, value]));
}
