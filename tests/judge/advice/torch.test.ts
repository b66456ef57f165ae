import { pause, waitUntil } from '../../../src/bots/script.ts';
import { ADVICE } from '../../../src/stations/torch/advice.ts';
import { aim } from '../../../src/stations/torch/state.ts';
import { along, EDGE, MIDDLE, times } from '../../support/torching.ts';
import { testAdvice } from '../support/advice.ts';

const laps = (count) => along(...times(count, EDGE, MIDDLE));
const amber = laps(3);
const hold = (at, seconds) => [aim(at, true), seconds, aim(at, false), 0.2];
const nearHalf = EDGE.slice(0, EDGE.length / 2);
/** The flame is on the rim there, and hardly on the sugar. */
const CORNER = { x: 0.96, y: 0.96 };
const afterTheRim = (wait) =>
  function* () {
    yield [aim(CORNER, false), aim(CORNER, true)];
    yield* wait();
    yield [aim(CORNER, false)];
    yield* pause(4);
    yield* amber();
  };
const aTick = () => waitUntil(({ stations }) => stations.torch.glassTicking);

testAdvice(ADVICE, {
  unlit: { day: 23, mistaken: [1], advised: amber },
  pale: { day: 23, mistaken: laps(2), advised: amber },
  dark: { day: 23, mistaken: laps(4), advised: amber },
  still: { day: 23, mistaken: hold({ x: 0.5, y: 0.5 }, 9), advised: amber },
  missedEdge: { day: 23, mistaken: along(...times(9, MIDDLE)), advised: amber },
  missedMiddle: { day: 23, mistaken: along(...times(5, EDGE)), advised: amber },
  uneven: { day: 23, mistaken: along(...times(5, nearHalf, MIDDLE.slice(0, 24))), advised: amber },
  crack: { day: 23, mistaken: afterTheRim(() => pause(10)), advised: afterTheRim(aTick) },
});
