// Pictures a take by the game's own stage, on a canvas apart, so that the live one is never borrowed.
import type { Renderer } from 'three/webgpu';

import type { CookRun } from '../../game/cook-run.ts';
import { SETTLING_SECONDS } from '../../render/detail/rest.ts';
import { createRenderer } from '../../render/renderer.ts';
import type { Frame, Stage, StageOptions } from '../../render/stage-types.ts';
import { displayOp, surfacesOf } from '../../sim/surfaces.ts';
import { type Looks, stageIn } from '../reload/looks.ts';
import { keepOnly } from '../reload/renderer-care.ts';
import { type Face, laidOut } from './plating.ts';

export type Pictures = Readonly<Record<Face, HTMLCanvasElement>>;

const PICTURE_PIXELS = 720;
/** The verdict's shot runs off the picture by these shares of it. The rest is lost below, with the pedestal. */
const OVERHANG = { top: 0.01, side: 0.08 } as const;
/** One for "before" and one for "after". */
const STAGES_KEPT = 2;

/** With reduced motion a frame depends on none before it, so two takes are posed alike. */
const STILL = {
  shot: 'verdict',
  seconds: SETTLING_SECONDS.verdict,
  reducedMotion: true,
  events: [],
  hovered: null,
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
} as const satisfies Partial<Frame>;

const DRAWN_PIXELS = Math.round(PICTURE_PIXELS * (1 + 2 * OVERHANG.side));

export class Studio {
  readonly #canvas = document.createElement('canvas');
  readonly #like: Pick<StageOptions, 'device' | 'quality'>;
  #renderer: Renderer | undefined;
  /** The one that was used last comes last. */
  #stages: (readonly [Looks, Stage])[] = [];

  constructor({ device, quality }: StageOptions) {
    this.#like = { device, quality };
  }

  /** Every cook must be on the same backend, and have it to itself until this resolves. */
  async picture(cook: CookRun, looks: Looks): Promise<Pictures> {
    const { backend, kitchen, setup } = cook;
    backend.run(displayOp(kitchen, surfacesOf(kitchen)));
    backend.flush();
    const stage = await this.#stageIn(looks, {
      ...this.#like,
      canvas: this.#canvas,
      display: backend.display,
    });
    await stage.prepare(setup);
    if (stage.lacksModels(kitchen)) await stage.buildModels(cook);
    stage.fixSquare(DRAWN_PIXELS);
    const shoot = (face: Face): HTMLCanvasElement => {
      stage.draw({ ...STILL, kitchen: laidOut(cook, face), tick: kitchen.tick });
      return this.#cropped();
    };
    return { top: shoot('top'), underside: shoot('underside') };
  }

  async #stageIn(looks: Looks, options: StageOptions): Promise<Stage> {
    const renderer = (this.#renderer ??= await createRenderer(options));
    const stage =
      new Map(this.#stages).get(looks) ?? (await stageIn(looks, { ...options, renderer }));
    const others = this.#stages.filter(([each]) => each !== looks);
    this.#stages = [...others, [looks, stage] as const].slice(-STAGES_KEPT);
    keepOnly(
      renderer,
      this.#stages.map(([, kept]) => kept),
    );
    return stage;
  }

  /** A canvas holds its picture only until the page is next painted, so this follows a draw at once. */
  #cropped(): HTMLCanvasElement {
    const picture = document.createElement('canvas');
    picture.width = picture.height = PICTURE_PIXELS;
    const [x, y] = [OVERHANG.side, OVERHANG.top].map(
      (share) => -Math.round(share * PICTURE_PIXELS),
    );
    picture.getContext('2d')!.drawImage(this.#canvas, x!, y!);
    return picture;
  }
}
