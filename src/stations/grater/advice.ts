export const ADVICE = {
  ungrated: 'It was never grated. Hold the grater over the food, press, and sweep to and fro.',
  elsewhere: 'The shreds are not on the {base}. Put that under the grater before you start.',
  scant: 'There was too little. Go on grating until hardly any shows through.',
  small: 'It is a small heap. Go on grating for longer.',
  heaped: 'It all fell in one place. Sweep the grater right out to the edges.',
  pith: 'Turn the fruit every few strokes, as soon as the patch goes pale.',
  spilt: 'Much of it missed. Turn back at the edge of the food.',
  smeared: 'The cheese was warm, and smeared. When it shines, chill it.',
};
