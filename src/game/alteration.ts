// A cook made under anything but the game as shipped is marked so, from the cook to its replay.

/** Only a replay of release 0.1.0 says `twins`, for its mirror's kernels, which were written by hand. */
export const ALTERATIONS = ['shaders', 'twins', 'tuning', 'fire'] as const;
export type Alteration = (typeof ALTERATIONS)[number];

/** Takes an outcome or a replay. */
export function countsTowardCareer(cooked: { readonly altered: readonly Alteration[] }): boolean {
  return cooked.altered.length === 0;
}

/** Such as "altered shaders and tuning". */
export function describeAlterations(altered: readonly Alteration[]): string {
  return `altered ${new Intl.ListFormat('en-GB').format(altered)}`;
}
