import type { Station } from '../../recipe/station.ts';

export const STATION: Station<object, null, null> = {
  rules: { id: 'bowl', create: () => null, obey() {}, step() {}, perceive: () => null },
  commands: [],
  tuning: {},
  look: { label: 'To the bowl', key: "'", hotspots: [] },
  setUp: () => null,
  controls: () => ({ actions: [] }),
  verbs: {},
};
