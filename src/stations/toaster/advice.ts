export const ADVICE = {
  untoasted: 'It was never toasted. Put it in the slot, and press the lever.',
  wet: 'It was still drying. Wait for the steam to thin: the colour comes after.',
  pale: 'It came up too soon. A pale slice can go back in, until it matches the swatch.',
  dark: 'Pop it sooner, as it nears the swatch.',
  rushed: 'It browned too fast to catch. Turn the dial down, and pop it sooner.',
  unseen: 'You cannot see in. Pop it at an earlier smell and look: it can always go back.',
  secondGo: 'It was already brown when it last went in. Give that go a moment, or none.',
  unturned: 'Pop it halfway, turn it upside down and put it back.',
  turnedEarly: 'It was turned too soon. Wait for some colour, then turn it.',
  turnedLate: 'It was turned too late. Turn it at the first colour.',
  cool: 'Ring the bell while the slice still steams.',
  waited: 'The toast had to wait. Make it last, and serve it while it steams.',
};
