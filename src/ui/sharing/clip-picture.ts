// One frame of a clip: the scene, under a ticket while it cooks and under the judge's card at the end.
import { lerp, progress } from '../../engine/math/scalar.ts';
import { describeAlterations } from '../../game/alteration.ts';
import { clock } from '../wording.ts';
import { type Card, drawScore, drawStamp, STAMP_RADIUS } from './card-parts.ts';
import { type Lettering, Sheet } from './sheet.ts';

// Lengths are in the sheet's units, and times in seconds from the bell.
const SIDE = 720;
const MARGIN = 24;
const PADDING = 24;
const TICKET = { top: 20, padding: 14, mostWidth: 440, tiltRadians: -0.025 };
const HEADING: Lettering = { size: 34, face: 'hand', ink: 'pen', width: TICKET.mostWidth };
const NAME: Lettering = { size: 20, bold: true, ink: 'accent' };
/** Room for the name, and then the clock. */
const CLOCK_LEFT = 112;
const LEAST_TICKET_WIDTH = 172;
const CARD_WIDTH = SIDE - 2 * MARGIN;
const CARD_RISES = { from: 0.35, to: 0.8 };
export const STAMP_FALLS = { from: 1.3, to: 1.5 };
const STAMP_SCALE = { raised: 4.5, landed: 1.35 };
const KNOCK = { depth: 7, seconds: 0.2 };
const WORDS_WIDTH = CARD_WIDTH - 3 * PADDING - 2 * STAMP_RADIUS * STAMP_SCALE.landed;
const PAPER_SHADOW = { shadowColor: '#2a160659', shadowBlur: 16, shadowOffsetY: 5 };

export class ClipPicture {
  readonly #sheet: Sheet;
  readonly #card: Card;
  readonly #cardHeight: number;
  readonly #ticket: { readonly width: number; readonly height: number };

  constructor(card: Card, pixels: number) {
    this.#sheet = new Sheet(SIDE, SIDE, pixels / SIDE);
    this.#card = card;
    // The size of each paper is known only once its words have been wrapped.
    this.#cardHeight = this.#writeCard();
    const height = this.#writeTicket(0);
    const width = Math.min(this.#sheet.widthOf(card.heading, HEADING), TICKET.mostWidth);
    this.#ticket = { width: Math.max(width, LEAST_TICKET_WIDTH) + 2 * TICKET.padding, height };
  }

  get canvas(): HTMLCanvasElement {
    return this.#sheet.context.canvas;
  }

  /** The share of the picture's height that the ticket covers, from the top. */
  get ticketShare(): number {
    return (TICKET.top + this.#ticket.height) / SIDE;
  }

  /** Likewise the card, from the bottom. */
  get cardShare(): number {
    return (MARGIN + this.#cardHeight) / SIDE;
  }

  drawCooking(scene: HTMLCanvasElement, tick: number): void {
    this.#sheet.context.drawImage(scene, 0, 0, SIDE, SIDE);
    this.#sheet.tilted(MARGIN, TICKET.top, TICKET.tiltRadians, () => {
      this.#drawPaper(this.#ticket.width, this.#ticket.height);
      this.#writeTicket(tick);
    });
  }

  drawVerdict(scene: HTMLCanvasElement, seconds: number): void {
    const sheet = this.#sheet;
    const toRise = 1 - progress(seconds, CARD_RISES.from, CARD_RISES.to);
    const fallen = progress(seconds, STAMP_FALLS.from, STAMP_FALLS.to);
    const knock = fallen < 1 ? 0 : 1 - progress(seconds - STAMP_FALLS.to, 0, KNOCK.seconds);
    const restingTop = SIDE - MARGIN - this.#cardHeight;
    const top = lerp(restingTop, SIDE + MARGIN, toRise * toRise * toRise) + knock * KNOCK.depth;
    sheet.context.drawImage(scene, 0, 0, SIDE, SIDE);
    sheet.tilted(MARGIN, top, 0, (context) => {
      this.#drawPaper(CARD_WIDTH, this.#cardHeight);
      this.#writeCard();
      const radius = STAMP_RADIUS * STAMP_SCALE.landed;
      const centre = { x: CARD_WIDTH - PADDING - radius, y: PADDING + radius - 6 };
      const scale = lerp(STAMP_SCALE.raised, STAMP_SCALE.landed, fallen * fallen);
      context.globalAlpha = fallen;
      drawStamp(sheet, this.#card.outcome.result, centre, scale);
    });
  }

  #drawPaper(width: number, height: number): void {
    const { context } = this.#sheet;
    Object.assign(context, PAPER_SHADOW, { fillStyle: this.#sheet.colour('paper') });
    context.fillRect(0, 0, width, height);
    context.shadowColor = 'transparent';
  }

  /** This and the next give the height of their paper. */
  #writeTicket(tick: number): number {
    const sheet = this.#sheet;
    const { padding } = TICKET;
    const under = sheet.write(this.#card.heading, padding, padding - 4, HEADING) + 2;
    const bottom = sheet.write('TOASTSIM', padding, under, NAME);
    sheet.write(clock(tick), padding + CLOCK_LEFT, under, { size: NAME.size, bold: true });
    return bottom + padding - 4;
  }

  #writeCard(): number {
    const sheet = this.#sheet;
    const { result, altered } = this.#card.outcome;
    const under = drawScore(sheet, this.#card, { x: PADDING, y: PADDING }, WORDS_WIDTH);
    const hand = { size: 32, face: 'hand', ink: 'pen', width: WORDS_WIDTH } as const;
    let bottom = sheet.write(result.lines[0] ?? '', PADDING, under - 4, hand);
    if (altered.length > 0) {
      const note = { size: 16, ink: 'faint-ink', width: WORDS_WIDTH } as const;
      bottom = sheet.write(`Under ${describeAlterations(altered)}`, PADDING, bottom + 4, note);
    }
    const radius = STAMP_RADIUS * STAMP_SCALE.landed;
    const named = sheet.write('TOASTSIM', CARD_WIDTH - PADDING - radius, PADDING + 2 * radius + 4, {
      ...NAME,
      align: 'center',
    });
    return Math.max(bottom, named) + PADDING - 8;
  }
}
