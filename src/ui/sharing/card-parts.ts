// What the judge's card has both in a picture and in a clip. Lengths are in the sheet's units.
import type { Point } from '../../engine/math/geometry.ts';
import type { Outcome } from '../../game/cook-run.ts';
import { GRADE_FROM, type Scorecard } from '../../scoring/scorecard.ts';
import type { Sheet } from './sheet.ts';

export interface Card {
  readonly heading: string;
  readonly outcome: Outcome;
}

export const STAMP_RADIUS = 54;
const STAMP_TILT_RADIANS = -0.19;

/** The heading, and the score under it. Gives the height that they reach down to. */
export function drawScore(sheet: Sheet, card: Card, { x, y }: Point, width: number): number {
  const top = sheet.write(card.heading.toUpperCase(), x, y, { size: 24, bold: true, width }) + 8;
  const score = card.outcome.result.score.toFixed(1);
  sheet.write('out of 10', x + 41 * score.length + 14, top + 33, { size: 22 });
  return sheet.write(score, x, top, { size: 68, bold: true });
}

export function drawStamp(sheet: Sheet, result: Scorecard, centre: Point, scale = 1): void {
  const ink = result.score >= GRADE_FROM.A ? 'good' : 'accent';
  sheet.tilted(centre.x, centre.y, STAMP_TILT_RADIANS, (context) => {
    context.scale(scale, scale);
    Object.assign(context, { strokeStyle: sheet.colour(ink), lineWidth: 3 });
    for (const ring of [STAMP_RADIUS, STAMP_RADIUS - 7]) {
      context.beginPath();
      context.arc(0, 0, ring, 0, 2 * Math.PI);
      context.stroke();
    }
    sheet.write(result.grade, 0, -38, { size: 80, bold: true, ink, align: 'center' });
  });
}
