// What is pencilled on a ticket about this try's ingredients and gear.
import { capitalised } from '../recipe/words.ts';

/** As short as a note: "The bread is stale" and "The bread is thick" make "Bread stale, thick." */
export function pencilled(remarks: readonly string[]): string {
  const subjects = new Map<string, string[]>();
  for (const remark of remarks) {
    const [, subject = remark, ...looks] = /^The (.+?) (?:is|are) (.+)$/.exec(remark) ?? [];
    subjects.set(subject, [...(subjects.get(subject) ?? []), ...looks]);
  }
  return [...subjects]
    .map(([subject, looks]) => `${capitalised(`${subject} ${looks.join(', ')}`.trim())}.`)
    .join(' ');
}
