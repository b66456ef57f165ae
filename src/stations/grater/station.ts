import type { Station } from '../../recipe/station.ts';

export const STATION: Station<object, null, null> = {
  rules: { id: 'grater', create: () => null, obey() {}, step() {}, perceive: () => null },
  commands: [],
  tuning: {},
  look: { label: 'To the grater', key: '[', hotspots: [] },
  setUp: () => null,
  controls: () => ({ actions: [] }),
  verbs: {},
};
