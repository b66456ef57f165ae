/** What the neighbour says over the fence. They are views on char at large, so none can be untrue of the plate. */
const NEIGHBOUR_VIEWS: readonly string[] = [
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

/** The view for his `count`th remark. He starts again when he has run out. */
export function neighbourView(count: number): string {
  return NEIGHBOUR_VIEWS[count % NEIGHBOUR_VIEWS.length]!;
}
