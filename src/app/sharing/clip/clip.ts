// A video of a judged cook: a time-lapse, and then the verdict. The cook is made again from its
// recording on a mirror of its own, where no sound, caption or save hears of it.
import { typefacesLoaded } from '../../../browser/typefaces.ts';
import type { FieldBackend } from '../../../engine/fields/backend.ts';
import { CpuBackend } from '../../../engine/fields/cpu/cpu-backend.ts';
import { writtenBy } from '../../../engine/fields/ops.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import type { Recording } from '../../../formats/recording.ts';
import type { CookRun } from '../../../game/cook-run.ts';
import { recordingOf, resumeCook } from '../../../game/recording.ts';
import type { Stage } from '../../../render/stage-types.ts';
import type { Effects } from '../../../sim/state.ts';
import { KITCHEN_SURFACES } from '../../../sim/surfaces.ts';
import type { Card } from '../../../ui/sharing/card-parts.ts';
import { ClipPicture, STAMP_FALLS } from '../../../ui/sharing/clip-picture.ts';
import type { ClipWatcher } from '../../../ui/sharing/viewing.ts';
import { breathe, runInStretches } from '../../../ui/turns.ts';
import type { Session } from '../../session.ts';
import { FilmSet, type SetParts } from './film-set.ts';
import { momentsOf } from './moments.ts';
import { storyboard, type Take } from './storyboard.ts';
import { type Video, VideoFile } from './video-file.ts';

const COOKING_SECONDS = 7;
const VERDICT_SECONDS = 3;
/** A frame this long after the last finds the camera and all else at rest, which makes a cut. */
const CUT_SECONDS = 10;
/** Hurried, so that the camera and the tools keep up with a take that is over in a second. */
const COOKING_PACE = 2;
/** Slowed, so that the plate has not turned its back by the end. */
const VERDICT_PACE = 0.5;
/** Of the picture's height, kept clear above the plate for its steam. */
const HEADROOM_SHARE = 0.07;
/** Of the work, roughly, the share that goes before the first frame. */
const SCOUTING_SHARE = 0.1;

interface Gauge {
  /** Along a side of the video, and of the scene that is stretched to fill it. */
  readonly pixels: number;
  readonly scenePixels: number;
  readonly framesPerSecond: number;
  /** The scene is drawn once for so many frames. The card and the stamp move in every one. */
  readonly framesPerScene: number;
  /** This far into the verdict, the plate is held still. */
  readonly turningSeconds: number;
}

const GAUGES: Readonly<Record<Stage['quality'], Gauge>> = {
  full: {
    pixels: 1080,
    scenePixels: 1080,
    framesPerSecond: 30,
    framesPerScene: 1,
    turningSeconds: VERDICT_SECONDS,
  },
  light: {
    pixels: 720,
    scenePixels: 540,
    framesPerSecond: 20,
    framesPerScene: 2,
    turningSeconds: STAMP_FALLS.to,
  },
};

export interface Subject {
  readonly cook: CookRun;
  readonly card: Card;
}

interface Shoot {
  readonly set: FilmSet;
  readonly picture: ClipPicture;
  readonly gauge: Gauge;
  /** Throws once the clip is no longer wanted. */
  readonly check: () => void;
  /** Adds the picture as it stands to the video. */
  readonly expose: () => Promise<void>;
}

class CalledOff extends Error {}

async function filmCooking(
  { set, picture, gauge, check, expose }: Shoot,
  recording: Recording,
  mirror: FieldBackend,
  takes: readonly Take[],
): Promise<void> {
  const step = (COOKING_PACE * gauge.framesPerScene) / gauge.framesPerSecond;
  const changed = new Set<number>();
  const onEffects = ({ ops }: Effects): void => {
    for (const surface of ops.flatMap(writtenBy)) changed.add(surface);
  };
  // It is run from here, a frame at a time.
  const cook = await resumeCook(recording, mirror, { onEffects }, async () => {});
  for (const { ticks } of takes) {
    for (const [index, tick] of ticks.entries()) {
      await runInStretches(cook, tick, check);
      await set.show(cook, changed);
      changed.clear();
      const seconds = index === 0 ? CUT_SECONDS : step;
      await set.draw(cook, { shot: 'station', seconds, top: picture.ticketShare });
      picture.drawCooking(set.scene, tick);
      for (let frame = 0; frame < gauge.framesPerScene; frame++) await expose();
    }
  }
}

async function filmVerdict({ set, picture, gauge, expose }: Shoot, judged: CookRun): Promise<void> {
  const step = (VERDICT_PACE * gauge.framesPerScene) / gauge.framesPerSecond;
  const framing = { shot: 'verdict', top: HEADROOM_SHARE, bottom: picture.cardShare } as const;
  set.showJudged();
  for (let frame = 0; frame < VERDICT_SECONDS * gauge.framesPerSecond; frame++) {
    const elapsed = frame / gauge.framesPerSecond;
    if (frame % gauge.framesPerScene === 0 && elapsed <= gauge.turningSeconds)
      await set.draw(judged, { ...framing, seconds: frame === 0 ? CUT_SECONDS : step });
    picture.drawVerdict(set.scene, elapsed);
    await expose();
  }
}

async function film(
  set: FilmSet,
  { cook, card }: Subject,
  gauge: Gauge,
  { check, onShare }: Pick<Shoot, 'check'> & Pick<ClipWatcher, 'onShare'>,
): Promise<Video> {
  const { pixels, framesPerSecond, framesPerScene } = gauge;
  const picture = new ClipPicture(card, pixels);
  const file = await VideoFile.open(picture.canvas, framesPerSecond);
  const expose = async (): Promise<void> => {
    await file.addFrame();
    onShare(lerp(SCOUTING_SHARE, 1, file.seconds / (COOKING_SECONDS + VERDICT_SECONDS)));
    await breathe();
    check();
  };
  try {
    const recording = recordingOf(cook);
    const mirror = new CpuBackend(KITCHEN_SURFACES);
    const moments = await momentsOf(recording, mirror, (share) => {
      check();
      onShare(share * SCOUTING_SHARE);
    });
    const takes = storyboard(moments, (COOKING_SECONDS * framesPerSecond) / framesPerScene);
    const shoot = { set, picture, gauge, check, expose };
    await filmCooking(shoot, recording, mirror, takes);
    await filmVerdict(shoot, cook);
    const video = await file.finish();
    check();
    return video;
  } finally {
    file.abandon();
  }
}

/** It gives nothing if it is cancelled, or if the kitchen is wanted for another cook. */
export async function makeClip(
  subject: Subject,
  parts: SetParts & { readonly session: Session },
  { cancelled, onShare }: ClipWatcher,
): Promise<Video | undefined> {
  const { session, stage } = parts;
  const gauge = GAUGES[stage.quality];
  await typefacesLoaded();
  try {
    return await session.lend((loan) => {
      const check = (): void => {
        if (cancelled.aborted || loan.isRecalled() || session.cook !== subject.cook)
          throw new CalledOff();
      };
      check();
      const setting = { ...parts, loan, judged: subject.cook, pixels: gauge.scenePixels };
      return FilmSet.use(setting, (set) => film(set, subject, gauge, { check, onShare }));
    });
  } catch (error) {
    if (error instanceof CalledOff) return undefined;
    throw error;
  }
}
