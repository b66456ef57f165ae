import { perform } from '../../src/engine/fields/perform.ts';
import { timedOp } from '../kernels/workload.ts';
import {
  type Drift,
  DRIFT_TICKS,
  fixedPointDrift,
  peerDrift,
  peerOnRamp,
  rampSurface,
} from '../peer/drift.ts';
import { count, figure, slicesText, withSpread } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import { firstSurfaces, type Rig, withRig } from '../rig.ts';
import type { Findings, Section } from '../section.ts';
import { type Contender, race, type Sampling } from '../timing.ts';
import { microsecondsPerSlice } from './kernels.ts';

interface PeerRow {
  readonly slices: number;
  readonly gpuMs: number;
  readonly peerMs: number;
  readonly spread: Readonly<Record<'gpu' | 'peer', number>>;
}

type Drifts = Readonly<Record<'fixedPoint' | 'peer', Drift>>;

/** Both go through their own public calls, so each pays for its own encoding. */
async function racePeer({ gpu }: Rig, slices: number, sampling: Sampling): Promise<PeerRow> {
  const surfaces = firstSurfaces(slices);
  const words = rampSurface();
  for (const surface of surfaces) gpu.write(surface, words);
  const op = timedOp('cook', surfaces, slices);
  const step: Contender = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) perform(gpu, op);
    return gpu.finish();
  };
  const peer = await peerOnRamp(gpu.device, slices);
  const [ours, theirs] = await race([step, peer.step], sampling);
  await peer.dispose();
  return {
    slices,
    gpuMs: ours!.medianMs,
    peerMs: theirs!.medianMs,
    spread: { gpu: ours!.spread, peer: theirs!.spread },
  };
}

function driftCells(label: string, { largest, mean }: Drift): string[] {
  return [label, largest.toExponential(1), mean.toExponential(1)];
}

function findingsOf(rows: readonly PeerRow[], drift: Drifts): Findings {
  const line = (time: 'gpuMs' | 'peerMs'): number[] =>
    rows.map((row) => microsecondsPerSlice(row[time], row.slices));
  const times = {
    headings: ['Slices', 'cook ms', 'TSL ms', 'cook ÷ TSL'],
    rows: rows.map(({ slices, gpuMs, peerMs, spread }) => [
      count(slices),
      withSpread(gpuMs, spread.gpu),
      withSpread(peerMs, spread.peer),
      figure(gpuMs / peerMs),
    ]),
  };
  const drifts = {
    headings: [`Browning after ${DRIFT_TICKS} ticks, against doubles`, 'Largest miss', 'Mean miss'],
    rows: [driftCells('cook, fixed point', drift.fixedPoint), driftCells('TSL, f32', drift.peer)],
  };
  const plot = {
    title: 'One tick, µs a slice',
    xLabel: 'slices',
    x: rows.map(({ slices }) => slices),
    lines: [
      { label: 'cook', y: line('gpuMs') },
      { label: 'TSL', y: line('peerMs') },
    ],
  };
  const ratios = rows.map((row) => ({
    value: row.gpuMs / row.peerMs,
    note: slicesText(row.slices),
  }));
  return {
    data: { rows, driftTicks: DRIFT_TICKS, drift },
    tables: [times, drifts],
    plots: [plot],
    targets: [target("cook: time ÷ the TSL peer's", atMost(1), ratios)],
  };
}

export const PEER_SECTION: Section = {
  name: 'peer',
  title: 'The three.js peer',
  about: 'One tick of toasting, beside the same formula as TSL compute on float storage buffers.',
  run: ({ device, settings, progress, show }) =>
    withRig(device, settings.slices, async (rig, sizes) => {
      await progress('drift', 0);
      const drift = { fixedPoint: await fixedPointDrift(rig.gpu), peer: await peerDrift(device) };
      const rows: PeerRow[] = [];
      for (const slices of sizes) {
        await progress(slicesText(slices), (rows.length + 1) / (sizes.length + 1));
        rows.push(await racePeer(rig, slices, settings));
        await show(findingsOf([...rows], drift));
      }
      return findingsOf(rows, drift);
    }),
};
