// Where the tuning is written, from the project's root.

export const TUNING = 'src/content/tuning.ts';
/** The tuning also imports the stations' rules, and an edit to those needs a reload. */
export const TABLES =
  /^src\/content\/|\/(food|tuning|standards|fuels)\.ts$|^src\/stations\/\w+\/(spreads|cutlery|vessels)\.ts$/;
