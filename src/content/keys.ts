// The controls that are not the pointer's. A key is named as KeyboardEvent.key gives it, in lower case.

/** What each key does as it comes. A player can move any of these to another key. */
export const KEY_USES: Readonly<Record<string, string>> = {
  arrowleft: 'Left, dial down',
  arrowright: 'Right, dial up',
  arrowup: 'Up, dial up',
  arrowdown: 'Down, dial down',
  ' ': 'Lever, door, food in or out, hold a tool down',
  shift: 'Hold to slide the food',
  enter: 'Serve',
  q: 'Blade flatter, press more lightly',
  e: 'Blade steeper, press harder',
  a: 'Salt, add to the bowl, to the left of the grill',
  s: 'Baste, to the right of the grill',
  b: 'Butter, put back, top the toast, take the glass',
  c: 'Lid, wipe the pan, open the egg, drawer, clear the strainer or the grater',
  d: 'Dip',
  f: 'Flip, toss, chill the cheese',
  g: 'Sand glass, fan, top heat',
  h: 'Handfuls',
  i: 'Tray in or out',
  j: 'To the toaster',
  k: 'To the knife',
  l: 'Lift the pan, light the chimney',
  m: 'Move the food aside, the marks',
  n: 'Pick up food, next day',
  o: 'To the oven, out of the bowl or pan, off the grill',
  p: 'Poke, pick out shell, pour the coals',
  r: 'Try again',
  t: 'Turn, tap the egg, tea towel',
  u: 'To the hob',
  v: 'Change the bottle',
  w: 'Windbreak',
  x: 'Next piece, slice, half, shelf or pan',
  y: 'Spray, next ticket',
  z: 'Bow, light the gas, shoo',
  '.': 'To the grill',
  '/': 'To the torch',
  ',': 'To the board',
  '[': 'To the grater',
  ']': 'To the juicer',
  "'": 'To the bowl',
  '\\': 'To the pantry',
  0: 'To the plate',
  ...Object.fromEntries(Array.from('123456789', (digit) => [digit, `Choice ${digit}`])),
};

export const PICK_UP = 'n';

/** Menus need these as they are. */
export const FIXED_KEYS: readonly string[] = ['escape', 'tab', 'control', 'alt', 'meta'];

/** The buttons of the standard gamepad, in its order. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'View',
  'Start',
  'L3',
  'R3',
  'up',
  'down',
  'left',
  'right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** Buttons that stand for a key: the first of these that has a use. A presses whatever is ringed. */
export const PAD_KEYS: Readonly<Partial<Record<PadButton, readonly string[]>>> = {
  X: [' '],
  Y: ['f', 'd'],
  LB: ['q', '-'],
  RB: ['e', '+'],
  LT: ['z'],
  L3: ['w'],
  R3: ['c'],
  View: ['enter'],
  Start: ['escape'],
};
