import { roundTo } from '../engine/math/scalar.ts';
import type { Sweep } from './sweep.ts';

/** The statistics kernel resolves 1 ÷ 16,384. */
const DECIMALS = 5;

/** One record for each cell: its settings, then what was measured of its front face. */
export function sweepRecords({ rows }: Sweep): Record<string, number>[] {
  return rows.map(({ power, seconds, changes, browning, dryness }) => ({
    power,
    seconds,
    ...changes,
    browning: roundTo(browning.mean, DECIMALS),
    stdev: roundTo(browning.stdev, DECIMALS),
    lowest: roundTo(browning.lowest, DECIMALS),
    highest: roundTo(browning.highest, DECIMALS),
    charred: roundTo(browning.reaching, DECIMALS),
    dryness: roundTo(dryness.mean, DECIMALS),
  }));
}

/** Every heading is a name or a dotted path and every cell a number, so nothing needs quoting. */
export function sweepCsv(sweep: Sweep): string {
  const records = sweepRecords(sweep);
  const lines = [Object.keys(records[0]!), ...records.map((record) => Object.values(record))];
  return lines.map((cells) => `${cells.join(',')}\n`).join('');
}

/** Whether a text is as `sweepCsv` writes it. One that somebody has added to is not. */
export function isSweepCsv(text: string): boolean {
  const [heading = '', ...records] = text.trim().split(/\r?\n/);
  return (
    /^power,seconds,([\w.]+,)*browning,stdev,lowest,highest,charred,dryness$/.test(heading) &&
    records.every((record) => /^[\d.,e+-]+$/.test(record))
  );
}
