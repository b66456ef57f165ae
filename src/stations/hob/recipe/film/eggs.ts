// The criteria of a fried egg, and of scrambled eggs.
import { meanOf } from '../../../../scoring/face.ts';
import { type Finding, percent } from '../../../../scoring/finding.ts';
import type { Piece } from '../../../../scoring/served.ts';
import { asShare, tally } from '../../../../scoring/tally.ts';
import { brokeAsItOpened, hasNote, yolkSet } from '../../../../sim/items/liquid.ts';
import { ADVICE } from '../../advice.ts';
import { whyUnheated } from '../causes.ts';
import { type Films, judgeSet, SIGNS, whyUnset, worst } from './films.ts';

const darkestOf = ({ faces }: Piece): number =>
  Math.max(...faces.map(({ browning }) => meanOf([browning])));

export function judgeEgg(films: Films): Finding[] {
  const { group, setup, pieces } = films;
  const { standards } = setup.tuning;
  const [{ set }, yolk] = worst(films, (piece) => yolkSet(piece.peaks()));
  const [edge, miss] = worst(films, (piece) => Math.abs(darkestOf(piece) - standards.lace.aim));
  const isPale = darkestOf(edge) < standards.lace.aim;
  const isBurst = ({ item }: Piece): boolean => hasNote(item, 'yolkTick') && !brokeAsItOpened(item);
  const whole = 1 - pieces.filter(isBurst).length / pieces.length;
  const isFried = pieces.every(
    (piece) => piece.set >= standards.set.full && !hasNote(piece.item, 'yolkTick'),
  );
  return [
    tally({
      ...asShare(yolk, standards.yolk),
      key: 'film.yolk',
      role: 'core',
      label: 'The yolk',
      group,
      measured: `${percent(yolk)} set`,
      risk: set,
      advice: ADVICE.hardYolk,
      fault: 'yolk.hard',
      praise: isFried ? 'yolk.fry.middle.right' : undefined,
    }),
    judgeSet(films, 'The white'),
    tally({
      key: 'film.whole',
      role: 'presence',
      label: 'The yolk, in the pan',
      group,
      value: whole,
      marking: standards.wholeYolk,
      measured: whole === 1 ? 'whole' : 'broken',
      target: 'whole',
      risk: set,
      advice: ADVICE.flippedSoon,
      facts: { sign: SIGNS.egg },
      fault: 'yolk.burst',
    }),
    tally({
      key: 'film.lace',
      role: 'texture',
      label: 'The edge',
      group,
      value: miss,
      marking: standards.lace,
      measured: darkestOf(edge).toFixed(2),
      target: `${standards.lace.aim.toFixed(2)} ± ${standards.lace.full.toFixed(2)}`,
      advice: isPale ? (whyUnheated({ ...films, ...edge }) ?? ADVICE.coolPan) : ADVICE.fierceForEgg,
      fault: edge.depths.length > 0 ? `yolk.${isPale ? 'unlaced' : 'caught'}` : undefined,
    }),
  ];
}

export function judgeCurds(films: Films): Finding[] {
  const { group, setup } = films;
  const { creamy, curds, tan } = setup.tuning.standards;
  const [piece, miss] = worst(films, ({ set }) => Math.abs(set - creamy.aim));
  const [, shade] = worst(films, darkestOf);
  const whyDry = shade > tan.full ? ADVICE.tanned : ADVICE.dryCurds;
  const isWet = piece.set < creamy.aim;
  return [
    tally({
      key: 'film.creamy',
      role: 'core',
      label: 'Softness',
      group,
      value: miss,
      marking: creamy,
      measured: `${percent(piece.set)} set`,
      target: `${percent(creamy.aim - creamy.full)} to ${percent(creamy.aim + creamy.full)}`,
      advice: isWet ? whyUnset(films, piece) : whyDry,
      facts: { sign: SIGNS.curds },
      fault: isWet ? [`${piece.food.kind}.runny`, 'film.runny'] : 'curds.dry',
      praise: piece.curds >= curds.full ? 'curds.fry.middle.right' : undefined,
    }),
    tally({
      ...asShare(piece.curds, curds),
      key: 'film.curds',
      role: 'presence',
      label: 'Curds',
      group,
      advice: piece.set < creamy.aim - creamy.none ? whyUnset(films, piece) : ADVICE.unstirred,
      facts: { sign: SIGNS.curds },
      fault: piece.set < creamy.aim - creamy.none ? undefined : 'curds.sheet',
    }),
    tally({
      key: 'film.tan',
      role: 'texture',
      label: 'Browning',
      group,
      value: shade,
      marking: tan,
      measured: shade.toFixed(2),
      target: `${tan.full.toFixed(2)} or less`,
      risk: piece.set,
      advice: ADVICE.tanned,
      fault: 'curds.tanned',
    }),
  ];
}
