import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

import { brief } from './format.ts';

const LINE_COLOURS = ['#ffb454', '#59c2ff', '#aad94c', '#f07178', '#d2a6ff', '#95e6cb', '#e6d9b8'];
const GRID = { stroke: '#2b2f3a', width: 1 };
const AXIS: uPlot.Axis = { stroke: '#9aa1b0', grid: GRID, ticks: GRID, font: '11px system-ui' };
const VALUE_AXIS_PIXELS = 52;
const BASE_AXIS_PIXELS = 28;
const LEAST_TICK_SPACING_PIXELS = 20;
const DASH_PIXELS = [5, 4];

export interface Line {
  readonly label: string;
  readonly values: readonly (number | null)[];
  readonly dashed?: boolean;
}

interface ChartProps {
  readonly xLabel: string;
  readonly x: readonly number[];
  readonly lines: readonly Line[];
  readonly height: number;
  /** Where along x to draw an upright line. */
  readonly marker?: number;
  /** Charts in one group share a cursor. */
  readonly group?: string;
  readonly onPick?: (x: number) => void;
}

function drawMarker(plot: uPlot, x: number | undefined): void {
  if (x === undefined) return;
  const { ctx, bbox } = plot;
  ctx.fillStyle = '#ffffff90';
  ctx.fillRect(plot.valToPos(x, 'x', true), bbox.top, devicePixelRatio, bbox.height);
}

function optionsFor(latest: () => ChartProps, width: number): uPlot.Options {
  const { xLabel, lines, height, group, onPick } = latest();
  const value = (_: uPlot, shown: number | null): string => (shown === null ? '–' : brief(shown));
  const series = lines.map(({ label, dashed }, index) => ({
    label,
    value,
    stroke: LINE_COLOURS[index % LINE_COLOURS.length],
    dash: dashed ? DASH_PIXELS : undefined,
    width: 1.5,
  }));
  return {
    width,
    height,
    scales: { x: { time: false } },
    axes: [
      { ...AXIS, size: BASE_AXIS_PIXELS },
      { ...AXIS, size: VALUE_AXIS_PIXELS, space: LEAST_TICK_SPACING_PIXELS },
    ],
    series: [{ label: xLabel, value }, ...series],
    cursor: { y: false, drag: { x: !onPick }, sync: group ? { key: group } : undefined },
    hooks: { draw: [(plot) => drawMarker(plot, latest().marker)] },
  };
}

export function Chart(props: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const { x, lines, xLabel, height } = props;

  useLayoutEffect(() => {
    const element = holder.current!;
    const options = optionsFor(() => latest.current, element.clientWidth);
    const made = (plot.current = new uPlot(options, undefined, element));
    made.over.addEventListener('click', ({ offsetX }) => {
      latest.current.onPick?.(made.posToVal(offsetX, 'x'));
    });
    const observer = new ResizeObserver(() => {
      if (element.clientWidth > 0) made.setSize({ width: element.clientWidth, height });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [JSON.stringify([xLabel, height, ...lines.map(({ label }) => label)])]);

  useLayoutEffect(() => {
    plot.current!.setData([x, ...lines.map(({ values }) => values)] as uPlot.AlignedData);
  });

  return <div class="chart" ref={holder} />;
}
