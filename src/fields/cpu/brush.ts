// Twin of shaders/brush.wgsl.
import {
  AMOUNT_ONE,
  ease,
  excess,
  FACTOR_ONE,
  fromReading,
  READING_MAX,
  scale,
  signedWholePart,
  swing,
  times,
  toFactor,
  toReading,
} from '../../math/fixed.ts';
import { valueNoise } from '../../math/noise.ts';
import { BROWNING, DAMAGE, MASK, SPREAD } from '../layout.ts';
import { addWaste, entry, LOAD, setEntry } from './include/blade.ts';
import { type Bindings, LAST_TEXEL, load, store, texelAt } from './include/surface.ts';

export interface BrushJob {
  readonly surface: number;
  readonly blade: number;
  readonly capacity: number;
  readonly x: number;
  readonly y: number;
  readonly reach: number;
  readonly furrowAt: number;
  readonly furrowPerColumn: number;
  readonly furrowPerRow: number;
  readonly seed: number;
  readonly furrowDepth: number;
  readonly thickness: number;
  readonly flow: number;
  readonly tear: number;
  readonly crush: number;
  readonly lift: number;
  readonly liftFloor: number;
  readonly gouge: number;
}

const EDGE_STEEPNESS = 3;
const DABS_TO_EMPTY = 4;
const MEAN_ONE = 3;
const CRUST_FROM = (FACTOR_ONE * 3) / 4;

// The shader's workgroup variables.
let laid = 0;
let lifted = 0;

function contactAt(job: BrushJob, x: number, y: number): number {
  const across = Math.min(Math.floor(Math.abs(x * FACTOR_ONE - job.x) / job.reach), FACTOR_ONE);
  const up = Math.min(Math.floor(Math.abs(y * FACTOR_ONE - job.y) / job.reach), FACTOR_ONE);
  const inside = excess(FACTOR_ONE, times(across, across) + times(up, up));
  return ease(Math.min(inside * EDGE_STEEPNESS, FACTOR_ONE));
}

function moveSpread(
  fields: Uint32Array,
  job: BrushJob,
  texel: number,
  contact: number,
  furrow: number,
  ration: number,
): boolean {
  const spread = toReading(load(fields, texel, SPREAD));
  const wanted = Math.min(scale(job.thickness, swing(furrow, job.furrowDepth)), READING_MAX);
  const pull = times(job.flow, contact);
  const gained = Math.min(times(excess(wanted, spread), pull), times(ration, contact));
  const lost = times(excess(spread, wanted), pull);
  store(fields, texel, SPREAD, fromReading(spread + gained - lost));
  laid += gained;
  lifted += lost;
  return spread + ration > 0;
}

function markCrumb(
  fields: Uint32Array,
  job: BrushJob,
  texel: number,
  contact: number,
  furrow: number,
  dragging: boolean,
): void {
  const bite = scale(times(furrow, furrow), MEAN_ONE * contact);
  const browning = load(fields, texel, BROWNING);
  const paleness = Math.min(2 * excess(CRUST_FROM, toFactor(browning)), FACTOR_ONE);
  const harm = job.crush + (dragging ? job.tear : 0) + scale(job.gouge, paleness);
  store(
    fields,
    texel,
    BROWNING,
    browning - Math.min(scale(job.lift, bite), excess(browning, job.liftFloor)),
  );
  store(
    fields,
    texel,
    DAMAGE,
    Math.min(load(fields, texel, DAMAGE) + scale(harm, bite), AMOUNT_ONE),
  );
}

export function brush({ fields }: Bindings, job: BrushJob): void {
  laid = 0;
  lifted = 0;
  const held = entry(fields, job.blade, LOAD);
  const side = 2 * job.reach + 1;
  const ration = Math.min(Math.floor(held / (side * side * DABS_TO_EMPTY)), READING_MAX);
  const left = signedWholePart(job.x) - job.reach;
  const bottom = signedWholePart(job.y) - job.reach;

  for (let index = 0; index < side * side; index++) {
    const x = left + (index % side);
    const y = bottom + Math.floor(index / side);
    if (x < 0 || y < 1 || Math.max(x, y) > LAST_TEXEL) {
      continue;
    }
    const texel = texelAt(job.surface, x, y);
    const contact = contactAt(job, x, y);
    if (contact === 0 || load(fields, texel, MASK) === 0) {
      continue;
    }
    const along = job.furrowAt + x * job.furrowPerColumn + y * job.furrowPerRow;
    const furrow = valueNoise(job.seed | 0, along | 0, 0);
    markCrumb(
      fields,
      job,
      texel,
      contact,
      furrow,
      moveSpread(fields, job, texel, contact, furrow, ration),
    );
  }

  const carried = held + lifted - laid;
  setEntry(fields, job.blade, LOAD, Math.min(carried, job.capacity));
  addWaste(fields, job.blade, excess(carried, job.capacity));
}
