// The scorecard as a picture to pass round: the plate in a snapshot, and the judge's card beside it.
import { typefacesLoaded } from '../../browser/typefaces.ts';
import { GRID_SIZE } from '../../engine/fields/layout.ts';
import { describeAlterations } from '../../game/alteration.ts';
import type { Outcome } from '../../game/cook-run.ts';
import type { FaultMap } from '../../scoring/finding.ts';
import type { Scorecard } from '../../scoring/scorecard.ts';
import { paintFaultMap } from '../fault-map.tsx';
import { adviceOn, type Mark, marksOf } from '../marks.ts';
import { type Card, drawScore, drawStamp, STAMP_RADIUS } from './card-parts.ts';
import { Sheet } from './sheet.ts';

// Lengths are in the sheet's units, of which it is 1,200 across.
const WIDTH = 1200;
const PIXELS_A_UNIT = 1.5;
const MARGIN = 48;
const SNAPSHOT = { side: 440, border: 16, tiltRadians: -0.03 };
const CARD_LEFT = 580;
const CARD_RIGHT = WIDTH - MARGIN;
const ROW_HEIGHT = 58;
const MAP_SIDE = 50;
const MARKS_WIDTH = 78;
const FOOT_HEIGHT = 64;

export const CARD_PHOTO_PIXELS = SNAPSHOT.side * PIXELS_A_UNIT;

/** Each of these gives the height that it has filled down to. */
function drawPlate(sheet: Sheet, photo: HTMLCanvasElement, result: Scorecard): number {
  const { side, border, tiltRadians } = SNAPSHOT;
  const whole = side + 2 * border;
  sheet.tilted(MARGIN + whole / 2, MARGIN + whole / 2, tiltRadians, (context) => {
    Object.assign(context, { shadowColor: '#2a160659', shadowBlur: 24, shadowOffsetY: 9 });
    context.fillStyle = 'white';
    context.fillRect(-whole / 2, -whole / 2, whole, whole);
    context.shadowColor = 'transparent';
    context.drawImage(photo, -side / 2, -side / 2, side, side);
  });
  const style = { size: 32, face: 'hand', ink: 'pen', width: whole } as const;
  const bottom = result.lines.reduce(
    (top, line) => sheet.write(line, MARGIN, top, style) + 6,
    MARGIN + whole + 28,
  );
  const advice = adviceOn(result);
  return advice ? sheet.write(advice, MARGIN, bottom + 10, { size: 19, width: whole }) : bottom;
}

function drawHeading(sheet: Sheet, card: Card): number {
  const width = CARD_RIGHT - CARD_LEFT - 2 * STAMP_RADIUS - 16;
  const centre = { x: CARD_RIGHT - STAMP_RADIUS, y: MARGIN + STAMP_RADIUS - 6 };
  drawStamp(sheet, card.outcome.result, centre);
  return drawScore(sheet, card, { x: CARD_LEFT, y: MARGIN }, width);
}

function drawCriterion(sheet: Sheet, each: Mark, maps: readonly FaultMap[], top: number): number {
  const mapsLeft = CARD_RIGHT - MARKS_WIDTH - maps.length * MAP_SIDE;
  const width = mapsLeft - CARD_LEFT - 8;
  const ink = each.advice ? 'accent' : 'ink';
  const under = sheet.write(each.label, CARD_LEFT, top + 7, { size: 22, bold: true, ink, width });
  const facts = `${each.measured}, wanted ${each.target}`;
  const written = [facts, each.counts].reduce(
    (from, text) => sheet.write(text, CARD_LEFT, from, { size: 17, ink: 'faint-ink', width }),
    under,
  );
  maps.forEach((map, index) => {
    const picture = Object.assign(document.createElement('canvas'), {
      width: GRID_SIZE,
      height: GRID_SIZE,
    });
    paintFaultMap(picture.getContext('2d')!, map);
    sheet.context.drawImage(picture, mapsLeft + index * MAP_SIDE, top + 4, MAP_SIDE, MAP_SIDE);
  });
  sheet.write(each.score.toFixed(1), CARD_RIGHT, top + 16, {
    size: 26,
    bold: true,
    ink,
    align: 'right',
  });
  const bottom = Math.max(top + ROW_HEIGHT, written + 6);
  sheet.rule(CARD_LEFT, CARD_RIGHT, bottom, 'rule');
  return bottom;
}

function drawMarks(sheet: Sheet, { result, maps }: Outcome, from: number): number {
  let top = from;
  for (const [group, marks] of marksOf(result)) {
    top = sheet.write(group, CARD_LEFT, top + 20, { size: 18, bold: true }) + 2;
    sheet.rule(CARD_LEFT, CARD_RIGHT, top, 'ink');
    for (const each of marks) {
      top = drawCriterion(sheet, each, maps[each.key] ?? [], top);
    }
  }
  return top;
}

function draw(sheet: Sheet, card: Card, photo: HTMLCanvasElement): number {
  const { result, altered } = card.outcome;
  const plateBottom = drawPlate(sheet, photo, result);
  const marksBottom = drawMarks(sheet, card.outcome, drawHeading(sheet, card));
  const top = Math.max(plateBottom, marksBottom) + 24;
  const proof = [`seed ${result.seed}`, result.hash];
  if (altered.length > 0) proof.unshift(describeAlterations(altered));
  sheet.write('TOASTSIM', MARGIN, top, { size: 28, bold: true, ink: 'accent' });
  sheet.write(proof.join(' · '), CARD_RIGHT, top + 9, {
    size: 16,
    ink: 'faint-ink',
    align: 'right',
  });
  return top + FOOT_HEIGHT;
}

/** A PNG. `photo` is a square picture of the plate. */
export async function cardPicture(card: Card, photo: HTMLCanvasElement): Promise<Blob> {
  await typefacesLoaded();
  // Its height is known only once the words have been wrapped, so it is drawn twice.
  const height = draw(new Sheet(1, 1, 1), card, photo);
  const sheet = new Sheet(WIDTH, height, PIXELS_A_UNIT);
  draw(sheet, card, photo);
  return sheet.png();
}
