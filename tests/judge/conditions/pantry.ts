const about = ({ served, finding }) =>
  served.kitchen.items.filter(
    ({ food }) => served.setup.foods[food].name === finding.criterion.label,
  );
const colourOf = ({ doneness }) => Math.max(...doneness.map(({ browning }) => browning));
const riseOf = ({ inside, food }, { setup }) =>
  Math.min(...inside.peaks) - setup.foods[food].startKelvin;

export const CONDITIONS = {
  'idea.named': ['nothing was ordered', ({ served }) => served.setup.isOpen],
  'idea.raw': [
    'some of that food is pale, or cold in the middle',
    (plate) => about(plate).some((item) => colourOf(item) < 0.3 || riseOf(item, plate.served) < 30),
  ],
  'idea.misused': [
    'some of that food has been heated',
    (plate) => about(plate).some(({ cooked }) => Object.keys(cooked).length > 0),
  ],
  'idea.begun': [
    'something has been prepared, and nothing browned',
    ({ served: { kitchen } }) =>
      kitchen.items.some(({ was }) => was) && kitchen.items.every((item) => colourOf(item) < 0.3),
  ],
  'idea.untouched': [
    'nothing has been cut, spread or browned',
    ({ served }) =>
      served.kitchen.items.every(
        (item) => !item.was && item.coats.length === 0 && colourOf(item) < 0.3,
      ),
  ],
};
