// The published surface of `toastsim/fire`. Everything here is a promise to outside programs.
export type { Explanation, Hop } from './explanation.ts';
export type { FireSettings } from './settings.ts';
