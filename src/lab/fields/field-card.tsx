import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { describeField, type FieldName, type SurfaceWords } from '../../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../engine/math/fixed.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { brief } from '../widgets/format.ts';
import { type Cursor, HeatMap, Legend, Readout } from '../widgets/heat-map.tsx';
import { cssColour, emberRamp, extentOf } from '../../ui/ramps.ts';
import { fieldValues, histogramOf, meanOf } from './field-values.ts';

const HISTOGRAM_BINS = 40;

interface FieldCardProps {
  readonly surface: SurfaceWords;
  readonly field: FieldName;
  /** Whether the colours span the values that there are, or all that the field can hold. */
  readonly fitted: boolean;
  readonly cursor: Cursor;
  readonly picked: Cursor;
}

export function FieldCard({ surface, field, fitted, cursor, picked }: FieldCardProps): JSX.Element {
  const { max, about } = describeField(field);
  const { values, extent, ramp } = useMemo(() => {
    const all = fieldValues(surface, field);
    const span = fitted ? extentOf(all) : { low: 0, high: max / AMOUNT_ONE };
    return { values: all, extent: span, ramp: emberRamp(span) };
  }, [surface, field, fitted]);
  const counts = histogramOf(values, extent, HISTOGRAM_BINS);
  const tallest = Math.max(...counts, 1);

  return (
    <figure data-field={field}>
      <figcaption>
        <b>{field}</b>
        <Readout values={values} cursor={cursor} idle={`mean ${brief(meanOf(values), 3)}`} />
      </figcaption>
      <HeatMap label={field} values={values} ramp={ramp} cursor={cursor} picked={picked} />
      <svg
        class="histogram"
        viewBox={`0 0 ${HISTOGRAM_BINS} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Histogram of ${field}`}
      >
        {counts.map((count, bin) => (
          <rect
            key={bin}
            x={bin}
            y={1 - count / tallest}
            width={0.85}
            height={count / tallest}
            fill={cssColour(ramp(lerp(extent.low, extent.high, (bin + 0.5) / HISTOGRAM_BINS)))}
          />
        ))}
      </svg>
      <Legend ramp={ramp} extent={extent} />
      <small>{about}</small>
    </figure>
  );
}
