export const surfacesHeld = ({ kitchen }) => [kitchen.stations.bowl.streaks ?? []].flat();
