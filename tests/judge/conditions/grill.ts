import { nodeAt } from '../../../src/fire/core.ts';
import { piecesOf } from '../../../src/scoring/served.ts';
import { GREASE } from '../../../src/stations/grill/rules/fire-network.ts';
import { onFood } from '../support/measuring.ts';

const grillOf = ({ served }) => served.kitchen.stations.grill;
const hasFatBurnt = (plate) =>
  grillOf(plate).grease.left < 1 || nodeAt(grillOf(plate).fire, GREASE).burning;

const isStainedWith =
  (field) =>
  ({ served }) =>
    served.setup.portions
      .flatMap((portion) => piecesOf(portion, served))
      .flatMap((piece) => piece.stains(field))
      .some(({ amounts }) => onFood(amounts).some((amount) => amount > 0.05));

export const CONDITIONS = {
  'grill.flared': ['fat has flared', (plate) => grillOf(plate).flares > 0],
  'grill.ash': ['there is ash on it', isStainedWith('ash')],
  'grill.soot': ['there is soot on it', isStainedWith('bitterness')],
  'fire.handled': [
    'the old fat caught, and got no water',
    (plate) => hasFatBurnt(plate) && grillOf(plate).waterOnFat === 0,
  ],
  'fire.avoided': ['the old fat never caught', (plate) => !hasFatBurnt(plate)],
  'fire.water': ['water was put on burning fat', (plate) => grillOf(plate).thrownTick !== null],
  'fire.towel': ['some of the towel has burnt', (plate) => grillOf(plate).towel.left < 1],
};
