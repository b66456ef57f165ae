import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'crust.right': [
    'Amber. I am going to hit it with a spoon, and I am looking forward to that.',
    '{browning}. It is the colour of a church window, and I feel I should whisper.',
    'You were handed a blowtorch, and showed restraint.',
  ],
  'crust.nearlyThere': ['{browning}. One more lap.', 'It is very nearly brûlée. It is brûl.'],
  'crust.justPast': [
    '{browning}. A little bitter, like most things that stay on.',
    'A shade dark. It is hard to put a blowtorch down.',
  ],
  'crust.pale': [
    '{browning}, against {target}. The sugar has been startled.',
    'The name means burnt. It is an exaggeration, but you could meet it halfway.',
  ],
  'crust.dark': [
    '{browning}. I asked for amber, and this is furniture.',
    'You have taken the name at its word.',
  ],
  'crust.raw': [
    'This is custard with sugar on it. I had it at school.',
    'I tapped it with the spoon. The spoon went in.',
  ],
  'crust.burnt': [
    'You have surfaced a road.',
    'There may be custard under this. We would need a permit.',
  ],
  'crust.patchy': [
    'It varies by {variation}. The flame had its favourite places.',
    'It is a map of somewhere, with the deserts marked.',
  ],
  'crust.lopsided': [
    'One half is further on. The other half is waiting to be seen.',
    'It has a day side and a night side, like a small moon.',
  ],
  'crust.char': [
    '{share} is black. That part has had its turn, and several others’.',
    'Char: {share}. Sugar has only the one second chance, and that was caramel.',
  ],
  'crust.cracked': [
    'The dish {measured}. It is the sugar that is meant to crack.',
    'The glass was ticking. Things that tick are seldom asking for more.',
  ],
};
