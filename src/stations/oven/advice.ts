export const ADVICE = {
  unroasted: 'It never had the heat. Turn the oven up, slide the tray in and shut the door.',
  doorOpen:
    'The door stood open, and the heat went out of it. Shut it, and look through the glass.',
  tooLow: 'The oven was too cool to brown it. Turn it up to 8 or so.',
  pale: 'It came out too soon. Leave it in until it matches the swatch.',
  dark: 'Take the tray out sooner, as it nears the swatch.',
  coasted: 'The oven went on roasting after you turned it down. Take the tray out instead.',
  unturned: 'When it is halfway, open the door and turn the tray.',
  turnedEarly: 'The tray was turned too soon. Wait for some colour, then turn it.',
  turnedLate: 'The tray was turned too late. Turn it at the first colour.',
  turnedTooLittle: 'It was turned, but is still uneven. Turn the tray whenever one end is ahead.',
  under: 'Finish it with the dial at 3, which cooks the inside and browns nothing.',
  over: 'It was in for too long. Poke it sooner, and take it out when it feels right.',
  slowToBrown: 'The middle was done before the colour. Heat the oven first, and turn it right up.',
  unwarmed: 'Leave it in until it has steamed a while, and serve it at once.',
  browned: 'The oven browned it further. Warm it with the dial at 3, which browns nothing.',
};
