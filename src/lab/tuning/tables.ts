const TABLES = [
  /^src\/content\//,
  /^src\/.*\/(food|tuning|standards|fuels|(game-)?materials)\.ts$/,
  /^src\/stations\/\w+\/(spreads|cutlery|vessels)\.ts$/,
];

/** Of a file that the tuning imports, from the project's root. The others are rules, whose edits need a reload. */
export function isTable(file: string): boolean {
  return TABLES.some((table) => table.test(file));
}
