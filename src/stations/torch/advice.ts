export const ADVICE = {
  unlit: 'The flame was never on it. Hold the torch down, and go round in circles.',
  pale: 'Go round again. Sugar has to melt before it will brown.',
  dark: 'Stop a lap sooner. It browns faster each time round.',
  still: 'The flame stood in one place. Keep it moving, all over the sugar.',
  missedEdge: 'The middle had most of the flame. Circle just inside the rim as well.',
  missedMiddle: 'The edge had nearly all of the flame. Circle the middle as well.',
  uneven: 'Some parts were passed over. Go right round, and finish on what is palest.',
  crack: 'Glass ticks before it cracks. When it does, let go until it is quiet.',
};
