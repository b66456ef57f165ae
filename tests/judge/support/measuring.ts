// A second opinion on a plate, from its fields and items and not from the judge's sums.
import { mean } from '../../../src/engine/math/scalar.ts';
import { ZERO_CELSIUS } from '../../../src/heat/core.ts';

/** The values of an image that are on the food. */
export const onFood = (image) => [...image].filter((value) => !Number.isNaN(value));

/** Cheese that is roasted is ordered by the colour of its top. */
const facesOf = ({ faces, food, item }) =>
  food.traits.includes('melts') ? [faces[Number(item.flipped)]] : faces;

export const shadesOf = ({ pieces }) =>
  pieces.flatMap((piece) => facesOf(piece).flatMap(({ browning }) => onFood(browning)));

export const sideShadesOf = ({ pieces }) =>
  pieces.flatMap(({ faces }) => faces.map(({ browning }) => mean(onFood(browning))));

export const shareOf = (values, counts) => values.filter(counts).length / values.length;

/** How much darker than was ordered. */
export const colourMissOf = (plate) => mean(shadesOf(plate)) - plate.task.wanted.browning;

/** The °C that each piece's middle comes to. */
export const middlesOf = ({ pieces }) =>
  pieces.map((piece) => Math.min(...piece.peaks()) - ZERO_CELSIUS);
