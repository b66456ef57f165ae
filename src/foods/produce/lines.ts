import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'produce.fry.right': [
    'It grew for months, and you have made the last minute count.',
    'Many small pieces, and on average they are delighted.',
  ],
  'produce.roast.right': ['Roasted. It is what happens to the ones who were good.'],
  'produce.deep_fry.right': ['I am told that this still counts toward my five a day.'],
  'produce.boil.middle.right': ['Boiled until tender, and then, remarkably, no longer.'],
  'produce.middle.under': ['The biggest piece has kept its own counsel.'],
  'produce.raw': ['It is a salad. I have nothing against salads, at lunch.'],
  'produce.burnt': ['It came out of the ground or off a branch, and is well on the way to coal.'],

  'diced_potato.fry.right': [
    'Crisp at the corners. There are a great many corners, and I mean to visit them all.',
    'You have made a hash of it, in the approved sense.',
  ],
  'diced_potato.pale': ['Potato begins this colour. It is not meant to end it.'],
  'diced_potato.middle.under': ['I bit one, and it was still thinking of sprouting.'],
  'diced_onion.right': ['Sweet and golden. If my eyes are wet, that is from earlier.'],
  'diced_onion.dark': ['An onion goes from sweet to bitter in a moment. I sympathise.'],
  'sliced_tomato.right': ['It has caught at the edges, and held together. So have I.'],
  'sliced_mushroom.right': ['It was raised in the dark, and has come up a good brown.'],
  'sliced_courgette.right': [
    'You have given a courgette a flavour. It will not know what to do with it.',
  ],
  'sliced_carrot.right': ['I can see that it is right. I put that down to the carrot.'],
  'sliced_aubergine.right': ['It went in a sponge and has come out a meal.'],
  'sliced_cucumber.right': ['You have cooked a cucumber, and correctly. I have no form for this.'],
  'sliced_apple.right': ['This will not keep the doctor away. He will want some.'],
  'sliced_banana.right': ['It is toffee with a good character reference.'],
};
