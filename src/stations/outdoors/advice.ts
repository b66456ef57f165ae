export const ADVICE = {
  wind: 'The wind took the heat. Put the windbreak up first.',
  unlit: 'The gas was on, but not alight. Light it, and keep the windbreak up.',
  bottle: 'The gas ran low. Change the bottle as soon as the flame turns yellow.',
  gull: 'The gull cries and circles before it dives. Shoo it each time that it does.',
};
