import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { HeatMap, Legend, Readout } from './heat-map.tsx';
import { differenceRamp, emberRamp, extentOf, type Ramp } from '../../ui/ramps.ts';

interface DifferenceProps {
  readonly labels: readonly [string, string];
  readonly first: Float64Array;
  readonly second: Float64Array;
  /** For the two images. Left out, one is fitted to them both. */
  readonly ramp?: Ramp;
  /** Shows the least difference as strongly as the greatest. */
  readonly exact?: boolean;
}

/** Two images on one scale, and the second less the first. */
export function DifferenceMaps(props: DifferenceProps): JSX.Element {
  const { labels, first, second, ramp, exact } = props;
  const cursor = useSignal<number | null>(null);
  const maps = useMemo(() => {
    const extent = extentOf(first, second);
    const shared = { extent, ramp: ramp ?? emberRamp(extent) };
    const values = second.map((value, index) => value - first[index]!);
    const spread = extentOf(values);
    const scaled = differenceRamp(exact ? { low: -1, high: 1 } : spread);
    return [
      { label: labels[0], values: first, ...shared },
      { label: labels[1], values: second, ...shared },
      { label: 'Difference', values, extent: spread, ramp: scaled },
    ];
  }, [first, second, ramp]);

  return (
    <div class="three-up">
      {maps.map((map) => (
        <figure key={map.label}>
          <figcaption>
            {map.label} <Readout values={map.values} cursor={cursor} />
          </figcaption>
          <HeatMap label={map.label} values={map.values} ramp={map.ramp} cursor={cursor} />
          <Legend ramp={map.ramp} extent={map.extent} />
        </figure>
      ))}
    </div>
  );
}
