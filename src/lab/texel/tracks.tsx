// A texel's fields over time, above the kernels that wrote them, all on one axis.
import type { ComponentChildren, JSX } from 'preact';

import { type FieldName, layerOf, SURFACE_KINDS } from '../../engine/fields/layout.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import { counted } from '../../ui/wording.ts';
import { formatOfField } from '../names/layout-names.ts';
import { formattedText } from '../names/number-formats.ts';
import { isChange, type TexelHistory, type Write } from './history.ts';

/** However long the cook, a track is drawn in this many columns. */
const COLUMNS = 400;
const LIST = new Intl.ListFormat('en-GB');

interface TracksProps {
  readonly history: TexelHistory;
  readonly endTick: number;
  readonly picked: Write | undefined;
  readonly onPick: (write: Write) => void;
}

export function fieldText(word: number, field: FieldName): string {
  const format = formatOfField(field);
  return format ? formattedText(word, format) : String(word);
}

function columnOf(tick: number, endTick: number): number {
  return Math.round((COLUMNS * tick) / Math.max(endTick, 1));
}

/** A line of steps, from 0 at the bottom to its highest at the top. */
function pathOf(
  changes: readonly Write[],
  layer: number,
  endTick: number,
  lastTick: number,
): string {
  const highest = changes.reduce((most, { after }) => Math.max(most, after[layer]!), 1);
  const spans = new Map<number, { low: number; high: number; last: number }>();
  for (const { tick, after } of changes) {
    const [column, last] = [columnOf(tick, endTick), 1 - after[layer]! / highest];
    const { low = last, high = last } = spans.get(column) ?? {};
    spans.set(column, { low: Math.min(low, last), high: Math.max(high, last), last });
  }
  const steps = [...spans].map(
    ([column, { low, high, last }]) => `H${column}V${low}V${high}V${last}`,
  );
  return `M0 1${steps.join('')}H${columnOf(lastTick, endTick)}`;
}

function marksOf(writes: readonly Write[], endTick: number): string {
  const columns = new Set(writes.map(({ tick }) => columnOf(tick, endTick)));
  // In a short cook, one tick is several columns wide.
  const width = Math.max(COLUMNS / Math.max(endTick, 1), 1) + 0.5;
  return [...columns].map((column) => `M${column} 0h${-width}v1h${width}z`).join('');
}

/** A change is taken before an idle write that is as near, to within a column. */
function nearest(writes: readonly Write[], tick: number, endTick: number): Write {
  const cost = (write: Write): number =>
    Math.abs(write.tick - tick) + (isChange(write) ? 0 : (2 * endTick) / COLUMNS);
  return writes.reduce((best, write) => (cost(write) < cost(best) ? write : best));
}

function Track(
  props: TracksProps & { writes: readonly Write[]; label: string; children: ComponentChildren },
): JSX.Element {
  const { writes, endTick, picked, onPick, label, children } = props;
  function pickUnder({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (writes.length > 0) onPick(nearest(writes, (endTick * (clientX - left)) / width, endTick));
  }
  return (
    <svg
      viewBox={`0 0 ${COLUMNS} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      onClick={pickUnder}
    >
      {children}
      {picked && <path class="marker" d={`M${columnOf(picked.tick, endTick)} -0.2V1.2`} />}
    </svg>
  );
}

export function Tracks(props: TracksProps): JSX.Element {
  const { history, endTick, picked, onPick } = props;
  const { writes, kind } = history;
  const changes = writes.filter(isChange);
  const fields = kind ? SURFACE_KINDS[kind].fields : [];
  const isUsed = (field: FieldName): boolean => changes.some(({ after }) => after[layerOf(field)]);
  const unused = fields.filter((field) => !isUsed(field));
  const shown = (picked ?? writes.at(-1))?.after;
  const lastTick = history.isOver ? (writes.at(-1)?.tick ?? 0) : history.tick;

  return (
    <div class="tracks">
      {fields.filter(isUsed).map((field) => {
        const layer = layerOf(field);
        const own = changes.filter(({ before, after }) => before[layer] !== after[layer]);
        return (
          <div key={field} data-track={field}>
            <span>{field}</span>
            <Track {...props} writes={own} label={`${field} over time`}>
              <path class="level" d={pathOf(own, layer, endTick, lastTick)} />
            </Track>
            <output>{fieldText(shown![layer]!, field)}</output>
          </div>
        );
      })}
      {[...new Set(writes.map(({ kernel }) => kernel))].map((kernel) => {
        const own = writes.filter((write) => write.kernel === kernel);
        const changed = own.filter(isChange);
        return (
          <div key={kernel} data-kernel={kernel}>
            <button
              title={`Step through the last write of ${kernel}`}
              aria-pressed={picked?.kernel === kernel}
              onClick={() => onPick(changed.at(-1) ?? own.at(-1)!)}
            >
              {kernel}
            </button>
            <Track
              {...props}
              writes={own}
              label={`${kernel} ran from tick ${own[0]!.tick} to ${own.at(-1)!.tick}`}
            >
              <path class="ran" d={marksOf(own, endTick)} />
              <path class="changed" d={marksOf(changed, endTick)} />
            </Track>
            <small title={`in ${counted(own.length, 'run')}`}>
              {counted(changed.length, 'change')}
            </small>
          </div>
        );
      })}
      <small class="axis">
        <span>0 s</span>
        {unused.length > 0 && <span>Always 0: {LIST.format(unused)}</span>}
        <span>{(endTick * TICK_SECONDS).toFixed(1)} s</span>
      </small>
    </div>
  );
}
