export function surfacesHeld({ kitchen }) {
  const { scratch, spills } = kitchen.stations.knife;
  return [scratch ?? [], spills.map(({ surface }) => surface)].flat();
}
