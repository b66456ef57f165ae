import type { Station } from '../../recipe/station.ts';

export const STATION: Station<object, null, null> = {
  rules: { id: 'juicer', create: () => null, obey() {}, step() {}, perceive: () => null },
  commands: [],
  tuning: {},
  look: { label: 'To the juicer', key: ']', hotspots: [] },
  setUp: () => null,
  controls: () => ({ actions: [] }),
  verbs: {},
};
