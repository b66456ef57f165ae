// A canvas that is written on in the interface's own inks and typefaces.

/** Each is a custom property in styles/base.css. */
type Ink = 'paper' | 'ink' | 'faint-ink' | 'rule' | 'accent' | 'good' | 'pen';
type Face = 'print' | 'hand';

export interface Lettering {
  readonly size: number;
  readonly face?: Face;
  readonly bold?: boolean;
  readonly ink?: Ink;
  readonly align?: CanvasTextAlign;
  /** Longer text is wrapped, and a longer word squeezed. */
  readonly width?: number;
}

const LINE_SPACING = 1.08;
/** From the top of a line, in ems. */
const BASELINE = 0.8;

export class Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly #style = getComputedStyle(document.documentElement);

  constructor(width: number, height: number, pixelsAUnit: number) {
    const canvas = document.createElement('canvas');
    canvas.width = width * pixelsAUnit;
    canvas.height = height * pixelsAUnit;
    this.context = canvas.getContext('2d')!;
    this.context.scale(pixelsAUnit, pixelsAUnit);
    this.context.imageSmoothingQuality = 'high';
    this.context.fillStyle = this.colour('paper');
    this.context.fillRect(0, 0, width, height);
  }

  colour(ink: Ink): string {
    return this.#style.getPropertyValue(`--${ink}`);
  }

  /** Gives the height that the text reaches down to. */
  write(text: string, x: number, top: number, lettering: Lettering): number {
    const { size, ink = 'ink', align = 'left', width } = lettering;
    const { context } = this;
    this.#setFont(lettering);
    context.fillStyle = this.colour(ink);
    context.textAlign = align;
    const lines = this.#wrapped(text, width ?? Infinity);
    lines.forEach((line, index) => {
      context.fillText(line, x, top + size * (BASELINE + index * LINE_SPACING), width);
    });
    return top + lines.length * size * LINE_SPACING;
  }

  /** On one line. */
  widthOf(text: string, lettering: Lettering): number {
    this.#setFont(lettering);
    return this.context.measureText(text).width;
  }

  rule(left: number, right: number, y: number, ink: Ink): void {
    this.context.fillStyle = this.colour(ink);
    this.context.fillRect(left, y - 1, right - left, 2);
  }

  /** Draws with the origin moved to a point, and turned about it. */
  tilted(
    x: number,
    y: number,
    radians: number,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(radians);
    draw(this.context);
    this.context.restore();
  }

  png(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      this.context.canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error('the browser would not make the picture')),
      );
    });
  }

  #setFont({ size, face = 'print', bold }: Lettering): void {
    const family = this.#style.getPropertyValue(`--${face}`);
    this.context.font = `${bold ? 'bold' : 'normal'} ${size}px ${family}`;
  }

  #wrapped(text: string, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.trim().split(/\s+/)) {
      const longer = `${lines.at(-1)} ${word}`;
      const fits = lines.length > 0 && this.context.measureText(longer).width <= width;
      if (fits) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }
}
