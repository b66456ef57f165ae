import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { play } from '../../src/bots/bots.ts';
import { referenceRoast } from '../../src/stations/oven/measures/index.ts';
import { GOLDEN_SECONDS, referenceToast } from '../../src/stations/toaster/measures/index.ts';
import { FIELD_NAMES } from '../../src/engine/fields/layout.ts';
import { checksumText } from '../../src/engine/fields/summary.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { resumeCook } from '../../src/game/recording.ts';
import cooks from '../goldens/cooks.json';

const GOLDEN_SEED = 7;
/** A good cook and a bad one. The novice's lies between them, and would test no more of the rules. */
export const GOLDEN_STYLES = ['careful', 'careless'];

export const goldenName = (day, style) => `day ${day.number} ${style}`;

/** A scripted cook plays a day once, and from then on its commands are the golden's. */
export async function recordGolden(day, style, backend) {
  const plan = { day, seed: GOLDEN_SEED, tuning: DEFAULT_TUNING };
  return linkTo((await play(plan, style, backend)).replay, '');
}

/** What the rules make of recorded commands, which a better scripted cook does not change. */
export async function dayGolden(day, style, backend, link = cooks[goldenName(day, style)]) {
  const { result } = await (await resumeCook(await readLink(link), backend)).outcome();
  const { ticks, score, grade, hash, criteria } = result;
  return { ticks, score, grade, [criteria[0].key]: criteria[0].measured, hash };
}

/** Fields that are empty are left out, so that adding one to the layout changes no golden. */
async function fieldHashes(backend, surface) {
  const { arrived } = backend.probe(
    'checksum',
    FIELD_NAMES.map((_, field) => ({ surface, field })),
  );
  backend.flush();
  const hashes = (await arrived).map((checksum, field) => [
    FIELD_NAMES[field],
    checksumText(checksum),
  ]);
  return Object.fromEntries(hashes.filter(([, hash]) => /[^0]/.test(hash)));
}

/** The cooks with no heat source, whose fields no later feature may change by a bit. */
export async function referenceGoldens(backend) {
  const rig = { backend, tuning: DEFAULT_TUNING };
  const [front, back] = (await referenceToast(rig, 'white', GOLDEN_SECONDS)).kitchen.items[0].faces;
  const toast = {
    front: await fieldHashes(backend, front),
    back: await fieldHashes(backend, back),
  };
  const [surface] = (await referenceRoast(rig)).kitchen.items[0].faces;
  return { 'toast.golden': toast, 'oven.golden': { tray: await fieldHashes(backend, surface) } };
}
