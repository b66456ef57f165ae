// The game's own stage, turned over to drawing a cook other than the one in the kitchen.
import type { FieldBackend } from '../../../engine/fields/backend.ts';
import type { SurfaceWords } from '../../../engine/fields/layout.ts';
import type { CookRun } from '../../../game/cook-run.ts';
import type { Frame, Stage } from '../../../render/stage-types.ts';
import { displayOp, surfacesOf } from '../../../sim/surfaces.ts';
import type { Loan } from '../../session.ts';

type Fields = ReadonlyMap<number, SurfaceWords>;

export interface SetParts {
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
}

/** How a frame is to be taken. The interface covers these shares of its top and its bottom. */
export interface Framing extends Pick<Frame, 'shot' | 'seconds'> {
  readonly top?: number;
  readonly bottom?: number;
}

/** A canvas holds its picture only until the page is next painted, so this must follow a draw at once. */
function copyOf(from: HTMLCanvasElement, to = document.createElement('canvas')): HTMLCanvasElement {
  if (to.width !== from.width || to.height !== from.height)
    Object.assign(to, { width: from.width, height: from.height });
  to.getContext('2d')!.drawImage(from, 0, 0);
  return to;
}

/** The stage samples the game's backend, so the fields of whatever is filmed are copied over the judged cook's. */
export class FilmSet {
  /** The scene as it was last drawn. */
  readonly scene = document.createElement('canvas');
  readonly #parts: SetParts;
  readonly #backend: FieldBackend;
  readonly #judged: CookRun;
  readonly #judgedFields: Fields;
  readonly #pixels: number;

  private constructor(parts: SetParts, judged: CookRun, fields: Fields, pixels: number) {
    this.#parts = parts;
    this.#backend = judged.backend;
    this.#judged = judged;
    this.#judgedFields = fields;
    this.#pixels = pixels;
  }

  /** The page shows a still meanwhile. However `film` ends, the fields and the picture are put back. */
  static async use<Result>(
    parts: SetParts & { readonly loan: Loan; readonly judged: CookRun; readonly pixels: number },
    film: (set: FilmSet) => Promise<Result>,
  ): Promise<Result> {
    const { canvas, stage, loan, judged, pixels } = parts;
    const set = new FilmSet(parts, judged, await judged.fields(), pixels);
    loan.draw();
    const still = Object.assign(copyOf(canvas), { className: 'still' });
    canvas.after(still);
    stage.fixSquare(pixels);
    try {
      return await film(set);
    } finally {
      set.showJudged();
      stage.fixSquare(null);
      still.remove();
      loan.draw();
    }
  }

  /** Takes those of a cook's surfaces that have changed since it was last shown. */
  async show(cook: CookRun, changed: ReadonlySet<number>): Promise<void> {
    const handles = surfacesOf(cook.kitchen).filter((handle) => changed.has(handle));
    const read = await cook.backend.read(handles);
    this.#display(cook, new Map(handles.map((handle, index) => [handle, read[index]!])));
  }

  showJudged(): void {
    this.#display(this.#judged, this.#judgedFields);
  }

  /** Of the cook that was last shown. */
  async draw(cook: CookRun, { top = 0, bottom = 0, ...framing }: Framing): Promise<void> {
    const { canvas, stage } = this.#parts;
    const { kitchen } = cook;
    if (stage.lacksModels(kitchen)) await stage.buildModels(cook);
    const insets = { top: top * this.#pixels, right: 0, bottom: bottom * this.#pixels, left: 0 };
    // Nobody sees it move until they play the file.
    const unseen = { events: [], hovered: null, reducedMotion: false };
    stage.draw({ ...framing, ...unseen, kitchen, tick: kitchen.tick, insets });
    copyOf(canvas, this.scene);
  }

  #display({ kitchen }: CookRun, fields: Fields): void {
    fields.forEach((words, surface) => this.#backend.write(surface, words));
    this.#backend.run(displayOp(kitchen, fields.keys()));
    this.#backend.flush();
  }
}
