// How much to draw, from how long frames take. It knows no clock and no renderer.

export interface Detail {
  /** The share of the canvas's pixels along each side that are drawn. */
  readonly resolution: number;
  /** Whether effects that tell the cook nothing are drawn. */
  readonly frills: boolean;
}

/** From the finest down. Each has about six tenths of the pixels of the one before. */
export const DETAILS: readonly Detail[] = [
  { resolution: 1, frills: true },
  { resolution: 0.78, frills: true },
  { resolution: 0.6, frills: false },
  { resolution: 0.46, frills: false },
];

/** Longer than a frame of a screen that is held to 30 a second to save power. */
const SLOW_FRAME_SECONDS = 1 / 27;
const QUICK_FRAME_SECONDS = 1 / 50;
/** Frames are judged by the median of a spell of at least this, so a stall counts for nothing. */
const SPELL = { seconds: 1, frames: 7 } as const;
const FIRST_PATIENCE_SPELLS = 8;

export class DetailPolicy {
  private step = 0;
  private spell: number[] = [];
  private spellSeconds = 0;
  private quickSpells = 0;
  private patienceSpells = FIRST_PATIENCE_SPELLS;

  get detail(): Detail {
    return DETAILS[this.step]!;
  }

  observe(frameSeconds: number): void {
    this.spell.push(frameSeconds);
    this.spellSeconds += frameSeconds;
    if (this.spell.length < SPELL.frames || this.spellSeconds < SPELL.seconds) return;
    const median = this.spell.toSorted((a, b) => a - b)[this.spell.length >> 1]!;
    this.spell = [];
    this.spellSeconds = 0;

    this.quickSpells = median < QUICK_FRAME_SECONDS ? this.quickSpells + 1 : 0;
    if (median > SLOW_FRAME_SECONDS) this.step = Math.min(this.step + 1, DETAILS.length - 1);
    else if (this.step > 0 && this.quickSpells >= this.patienceSpells) this.tryFiner();
  }

  /** A screen's refresh hides how much time is to spare, so trying is the only way to learn it. */
  private tryFiner(): void {
    this.step--;
    this.quickSpells = 0;
    this.patienceSpells *= 2;
  }
}
