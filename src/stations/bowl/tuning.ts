export const TUNING = {
  shell: {
    /** The taps that the usual shell bears. A larger egg's is thicker, and each differs by up to this share. */
    taps: 2.5,
    spread: 0.15,
    /** Each tap too many breaks off so many flakes, and after so many of those it caves in. */
    flakesPerTap: 2,
    cavesInAt: 2,
  },
  whisk: {
    /** Of its head, in grid widths. */
    radius: 0.2,
    /** The share of a streak under it that is lost in a grid width of a brisk stroke. */
    blending: 1.7,
    /** In grid widths a second: a slower stroke only pushes things about. */
    brisk: { from: 0.1, to: 0.9 },
    /** The mean of the streaks in a bowl that has not been whisked. */
    freshStreak: 0.27,
    /** From this much blended no streak shows, and after so many more grid widths batter is stretchy. */
    smoothFrom: 0.9,
    stretchyFrom: 6,
  },
  /** The most eggs that will set together in one pan. */
  mostEggs: 4,
  standards: {
    opened: { weight: 6, full: 1, none: 0 },
    /** By the number of flakes. */
    flakes: { weight: 6, full: 0, none: 3 },
    yolk: { weight: 6, full: 1, none: 0 },
    smooth: { weight: 6, full: 0.9, none: 0.3 },
    /** By the grid widths that the whisk went after batter was smooth. */
    tough: { weight: 6, full: 12, none: 36 },
  },
};

export type BowlTuning = typeof TUNING;
