import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

import { count, figure } from '../report/figures.ts';
import type { Plot } from '../section.ts';

const HEIGHT_PIXELS = 190;
const LOGARITHMIC = 3;
/** The subject, its yardstick, and the other side. Dashes tell them apart without colour. */
const LINE_STYLES: readonly uPlot.Series[] = [
  { stroke: '#b8431f', width: 2.5 },
  { stroke: '#8a7560', width: 1.5, dash: [5, 4] },
  { stroke: '#33261c', width: 1.5 },
];
const AXIS: uPlot.Axis = {
  stroke: '#33261c',
  font: '12px "Courier Prime", monospace',
  grid: { stroke: '#33261c14', width: 1 },
  ticks: { show: false },
};

/** The x values stand evenly apart whatever they are, so they are plotted by their places. */
function optionsFor({ xLabel, x, lines }: Plot, width: number): uPlot.Options {
  const xText = (place: number | null): string => (place === null ? '' : count(x[place]!));
  const yText = (_: uPlot, value: number | null): string => (value === null ? '' : figure(value));
  return {
    width,
    height: HEIGHT_PIXELS,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false, range: [-0.25, x.length - 0.75] },
      y: { distr: LOGARITHMIC, range: (_, low, high) => uPlot.rangeLog(low, high, 10, true) },
    },
    axes: [
      { ...AXIS, size: 26, splits: [...x.keys()], values: x.map(count) },
      { ...AXIS, size: 60 },
    ],
    series: [
      { label: xLabel, value: (_, place) => xText(place) },
      ...lines.map(({ label }, index) => ({
        ...LINE_STYLES[index % LINE_STYLES.length],
        label,
        value: yText,
        points: { size: 6 },
      })),
    ],
  };
}

export function Chart({ plot }: { plot: Plot }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current!;
    const data: uPlot.AlignedData = [[...plot.x.keys()], ...plot.lines.map(({ y }) => [...y])];
    const chart = new uPlot(optionsFor(plot, element.clientWidth), data, element);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: HEIGHT_PIXELS }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [plot]);
  return (
    <figure>
      <figcaption>{plot.title}</figcaption>
      <div ref={holder} />
    </figure>
  );
}
