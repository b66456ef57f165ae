export const LINES = {
  'halloumi.right': [
    'It squeaked. I asked it to repeat that, and it did.',
    'Golden, and exactly the shape that it was. We could all learn from halloumi.',
  ],
  'halloumi.pale': ['At {browning}, halloumi is an eraser with a holiday behind it.'],
};
