import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'bench.gull': [
    'The gull has had {measured}. It did not fill in a card.',
    'I do not usually share a table, or go second.',
    'It circled, and it called ahead. Few diners are so considerate.',
  ],
};

/** What the neighbour says over the fence. They are views on char at large, so none can be untrue of the plate. */
export const NEIGHBOUR_VIEWS: readonly string[] = [
  'Black is a flavour. I have always said so.',
  'My father cooked until the smoke stopped.',
  'If it bends, it isn’t done.',
  'I like a sausage you can write with.',
  'People say burnt. I say committed.',
  'Gas, is it? Well. It’s your garden.',
  'We’ve brought the washing in. No, you carry on.',
  'You can always scrape it. You can’t scrape raw.',
  'Brown is just black that gave up.',
  'The fire brigade know me by my first name.',
  'Carbon is good for you. We’re made of it.',
  'I’d give that another hour, myself.',
];
