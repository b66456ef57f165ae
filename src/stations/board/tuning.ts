export const TUNING = {
  /** For a food that does not say, in newtons for each metre of blade. It is never squashed. */
  plain: { toughness: 300, crushStrength: 900 },
  /** The share of a food's toughness that the knife has to overcome, and that a sharp one has to. */
  edge: 1,
  sharpEdge: 0.13,
  /** The share of a plain push that goes in friction, which sawing eases less. */
  friction: 0.12,
  /** With no more load than this on each metre, the knife sinks through by itself. */
  restingLoad: 70,
  /** A blade skids off anything thinner. */
  thinnestMetres: 0.0025,
  /** Any thicker, and it is no slice. */
  thickestSliceMetres: 0.036,
  /** How far a cut pushes the pieces on one side of it, in grid widths. */
  partingGrids: 0.022,
  /** The share of the kerf that is lost, as juice or as crumbs. */
  shed: { wet: 0.12, dry: 0.5 },
  /** The share of its juice that pulp loses beside the cut, and how far that reaches. */
  squeeze: { share: 0.35, reachMetres: 0.009 },
  /** `film` is the depth that stays put, where the whole food is 1. */
  juice: { film: 0.08, spreading: 0.11, slope: 0.2, seconds: 3 },
  standards: {
    /** By the share that the larger of the size and the order is over the smaller. */
    size: { weight: 5, full: 0.2, none: 1.1 },
    /** Standard deviation ÷ mean of the pieces' sizes. */
    even: { weight: 4, full: 0.2, none: 0.45 },
    /** From one end of a slice to the other, as a share of its thickness. */
    wedge: { weight: 4, full: 0.3, none: 1.1 },
    /** How far the smaller half is short of a half. */
    halves: { weight: 3, full: 0.07, none: 0.3 },
    /** The share of its mass that has run out, and how far it has been crushed. */
    juice: { weight: 8, full: 0.035, none: 0.13 },
    squash: { weight: 8, full: 0.15, none: 0.7 },
  },
};

export type BoardTuning = typeof TUNING;
