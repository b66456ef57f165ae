export const ADVICE = {
  uncut: 'The {noun} is still whole. Hold the knife down, and draw a line right across it.',
  coarse: 'The cuts were too far apart, or too few. Follow every mark.',
  fine: 'The cuts were too close together. Keep to the marks.',
  undiced: 'Those are strips. Cut across them as well.',
  thick: 'The slice was too thick. Cut nearer the end, on the mark.',
  thin: 'The slice was too thin. Cut further from the end, on the mark.',
  ragged: 'The pieces are all sizes. Keep the same step from one cut to the next.',
  wedge: 'The cut leaned. Keep the line square to the loaf, from back to front.',
  lopsided: 'One half got most of it. Cut through the middle.',
  pressed: 'The knife was pushed through. Keep it held, and saw back and forth along the line.',
  hurried: 'You let go too soon. Go on sawing until the knife taps the board.',
};
