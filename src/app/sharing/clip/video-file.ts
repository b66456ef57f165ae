// Encodes a canvas, frame by frame, with the browser's own encoder.
import {
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';

import { ifAnswered, inTime } from '../../../browser/optional.ts';

/** In order of preference. More sites and phones take H.264 than the others. */
const CODECS: readonly VideoCodec[] = ['avc', 'vp9', 'vp8'];
const BITS_PER_PIXEL = 0.17;
/** An encoder that takes longer over one step has hung. */
const ENCODER_WAIT_MS = 20_000;

export interface Video {
  readonly contents: Blob;
  /** With its dot. */
  readonly extension: string;
}

export class VideoFile {
  readonly #output: Output<OutputFormat, BufferTarget>;
  readonly #source: CanvasSource;
  readonly #framesPerSecond: number;
  #frames = 0;

  private constructor(canvas: HTMLCanvasElement, framesPerSecond: number, codec: VideoCodec) {
    this.#framesPerSecond = framesPerSecond;
    const format =
      codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
    const bitrate = Math.round(BITS_PER_PIXEL * canvas.width * canvas.height * framesPerSecond);
    this.#source = new CanvasSource(canvas, { codec, quality: new Quality({ bitrate }) });
    this.#output = new Output({ format, target: new BufferTarget() });
    this.#output.addVideoTrack(this.#source, { frameRate: framesPerSecond });
  }

  /** A browser may claim a codec and then fail at it, so each is tried on a frame. */
  static async open(canvas: HTMLCanvasElement, framesPerSecond: number): Promise<VideoFile> {
    for (const codec of CODECS) {
      const trial = new VideoFile(canvas, framesPerSecond, codec);
      const made = await ifAnswered(ENCODER_WAIT_MS, () =>
        trial.addFrame().then(() => trial.finish()),
      );
      if (made) return new VideoFile(canvas, framesPerSecond, codec);
      trial.abandon();
    }
    throw new Error('this browser cannot encode video');
  }

  /** Of the frames so far. */
  get seconds(): number {
    return this.#frames / this.#framesPerSecond;
  }

  /** Takes the canvas as it is. */
  async addFrame(): Promise<void> {
    if (this.#frames === 0) await this.#output.start();
    const adding = this.#source.add(
      this.#frames++ / this.#framesPerSecond,
      1 / this.#framesPerSecond,
    );
    await inTime(ENCODER_WAIT_MS, adding);
  }

  async finish(): Promise<Video> {
    const { format, target } = this.#output;
    await inTime(ENCODER_WAIT_MS, this.#output.finalize());
    const contents = new Blob([target.buffer!], { type: format.mimeType });
    return { contents, extension: format.fileExtension };
  }

  /** Frees the encoder, if the file has not been finished. */
  abandon(): void {
    if (this.#output.state === 'started') this.#output.cancel().catch(() => {});
  }
}
