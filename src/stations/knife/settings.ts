// The places on the gauge that have names, which is how prompts and advice speak of an angle.

export interface Setting {
  /** To follow "the gauge". */
  readonly words: string;
  readonly angle: number;
}

/** Each with the least thickness that it is recommended for. */
const FOR_SPREADING: readonly (readonly [thickness: number, setting: Setting])[] = [
  [0, { words: 'a little short of the red mark', angle: 0.58 }],
  [0.075, { words: 'halfway up', angle: 0.5 }],
  [0.125, { words: 'a little under halfway', angle: 0.43 }],
  [0.185, { words: 'a third of the way up', angle: 0.33 }],
  [0.25, { words: 'a quarter of the way up', angle: 0.25 }],
];

export const FIERCE_SCRAPE: Setting = { words: 'well past the red mark', angle: 0.8 };
export const GENTLE_SCRAPE: Setting = { words: 'just past the red mark', angle: 0.66 };

export function settingFor(thickness: number): Setting {
  return FOR_SPREADING.findLast(([least]) => thickness >= least)![1];
}
