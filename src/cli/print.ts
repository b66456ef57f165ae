import type { PlayResult } from '../game/result.ts';
import type { Flags } from './options.ts';

/** Prints the value under --json, and otherwise the text made from it. */
export function print<Value>(flags: Flags, value: Value, asText: (value: Value) => string): void {
  console.log(flags.json ? JSON.stringify(value, null, 2) : asText(value));
}

export function table(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))));
  return padded.map((row) => row.join('  ').trimEnd()).join('\n');
}

export function resultText(result: PlayResult): string {
  const { day, seed, backend, ticks, score, grade, criteria, lines, hash } = result;
  const rows = criteria.map((each, row) => [
    `  ${each.group === criteria[row - 1]?.group ? '' : each.group}`,
    each.label,
    each.score.toFixed(1).padStart(4),
    `×${each.weight}`,
    each.measured,
    `(wanted ${each.target})`,
  ]);
  return [
    `Day ${day}, seed ${seed}: ${grade}, ${score.toFixed(1)} out of 10`,
    table(rows),
    ...lines.map((line) => `  "${line}"`),
    ...criteria.flatMap(({ advice }) => (advice ? `  Next time: ${advice}` : [])),
    `${ticks} ticks on the ${backend}, hash ${hash}`,
  ].join('\n');
}
