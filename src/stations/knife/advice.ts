/** {setting} is the place on the gauge that leaves what was ordered. */
export const ADVICE = {
  undipped: 'Dip the knife in the {spread}, and stroke it on with the gauge {setting}.',
  faceDown: 'The {spread} is underneath. Serve the slice that side up.',
  unreached: 'It needs more strokes. Take long ones, right out to the crust, and dip as you go.',
  dry: 'The blade ran dry. Dip again as soon as it stops leaving any.',
  steep:
    'The blade was too steep, and left little. Hold the gauge {setting}, and never below the yellow mark.',
  dragged:
    'The blade was too flat, and dragged. Hold the gauge {setting}, and never below the yellow mark.',
  scraped: 'Past the red mark the blade scrapes. Dip it, and hold the gauge {setting}.',
  cold: 'The slice was too cold for the {spread}. Spread it at once, with the gauge between the marks.',
  thick: 'A flat blade leaves it thick. Go over it with the gauge {setting}.',
  spilt: 'A thin coat clings, and a thick one runs. Hold the blade steeper from the first stroke.',
  inverted: 'Finish the {lower} before you dip in the {upper}.',
  rindless: 'Dip again and tap wherever there is no rind. Each tap leaves one piece.',
  edgeless: 'The crust is bare. Finish with a stroke right round it, half on and half off.',
  heaped: 'Start each dip in a new place, and never tap twice in one.',
  sharp: 'That edge cuts the crumb. Use a wide, blunt knife.',
  fierce: 'A blade on edge gouges. Once brown shows, ease back to just past the red mark.',
  worn: 'It was scraped where it was only brown. Keep to the black.',
  unscraped: 'The blade only glided. It scrapes once the gauge is past the red mark.',
  unfinished: 'It takes many strokes. Go on over the black, and only the black, until it is brown.',
};
