import { diff3Merge, type MergeRegion } from 'node-diff3';

export interface Merged {
  readonly text: string;
  /** Whether both changed the same lines. The text then has the edit's, and the rest of the save. */
  readonly clashes: boolean;
}

function mergedWhole(edited: string, base: string, saved: string): Merged {
  const text = edited === base ? saved : edited;
  return { text, clashes: saved !== base && saved !== text };
}

/** Changes to neighbouring lines, as two sliders make, are one conflict to diff3. Here each is kept. */
function linesOf({ ok, conflict }: MergeRegion<string>): Merged[] {
  if (ok) return ok.map((text) => ({ text, clashes: false }));
  const { a: edited, o: base, b: saved } = conflict;
  if (edited.length === base.length && saved.length === base.length)
    return edited.map((line, at) => mergedWhole(line, base[at]!, saved[at]!));
  return edited.map((text) => ({ text, clashes: true }));
}

/** An edit of `base` and a save of it, as one. */
export function merged(edited: string, base: string, saved: string): Merged {
  const whole = mergedWhole(edited, base, saved);
  if (!whole.clashes) return whole;
  const regions = diff3Merge(edited.split('\n'), base.split('\n'), saved.split('\n'));
  const lines = regions.flatMap(linesOf);
  const deletesAChange = regions.some(({ conflict }) => conflict?.a.length === 0);
  return {
    text: lines.map(({ text }) => text).join('\n'),
    clashes: deletesAChange || lines.some(({ clashes }) => clashes),
  };
}
