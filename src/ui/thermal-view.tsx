import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { fieldOf, GRID_SIZE, type SurfaceWords } from '../engine/fields/layout.ts';
import type { ThermalPicture as Seen } from '../game/thermal.ts';
import { celsius, ZERO_CELSIUS } from '../heat/core.ts';
import { FULL_OUTPUT } from '../sim/sources/source.ts';
import { AMOUNT_ONE } from '../engine/math/fixed.ts';
import { cssColour, emberRamp, paintValues } from './ramps.ts';

type HeatMap = Seen['maps'][number];

/** With the fields of each of its maps. */
export interface ThermalPicture extends Seen {
  readonly surfaces: readonly SurfaceWords[];
}

/** It starts below zero, so that cold food shows against the screen. */
const HEAT_RAMP = emberRamp({ low: -1, high: FULL_OUTPUT });
const INSIDE_RAMP = emberRamp({ low: celsius(0), high: celsius(100) });
const SCALE = Array.from({ length: FULL_OUTPUT + 1 }, (_, level) => cssColour(HEAT_RAMP(level)));

function heatOf({ level, shape }: HeatMap, words: SurfaceWords): Float64Array {
  const mask = fieldOf(words, 'mask');
  return Float64Array.from(fieldOf(words, 'heat'), (share, texel) =>
    shape === 'outline' && mask[texel] === 0 ? NaN : (level * share) / AMOUNT_ONE,
  );
}

function MapView({ map, words }: { map: HeatMap; words: SurfaceWords }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintValues(canvas.current!, heatOf(map, words), HEAT_RAMP), [map, words]);
  return (
    <figure>
      <canvas
        ref={canvas}
        class={map.shape}
        width={GRID_SIZE}
        height={GRID_SIZE}
        aria-hidden="true"
      />
      <figcaption>{map.label}</figcaption>
    </figure>
  );
}

function Section({ section }: Pick<Seen, 'section'>): JSX.Element {
  const bands = section.map((kelvin) => cssColour(INSIDE_RAMP(kelvin)));
  return (
    <figure class="section">
      <div style={{ background: `linear-gradient(${bands.join()})` }} />
      <figcaption>Inside</figcaption>
    </figure>
  );
}

export function ThermalView({ picture }: { picture: ThermalPicture }): JSX.Element {
  const { maps, surfaces, thermometers, section } = picture;
  return (
    <section class="thermal" aria-label="Thermal view">
      <div class="screens">
        {maps.map((map, index) => (
          <MapView key={map.label} map={map} words={surfaces[index]!} />
        ))}
        {section.length > 0 && <Section section={section} />}
      </div>
      <p class="scale" style={{ '--scale': SCALE.join() }}>
        <span>heat 0</span>
        <span>{FULL_OUTPUT}</span>
      </p>
      <dl>
        {thermometers.map(([label, kelvin]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{Math.round(kelvin - ZERO_CELSIUS)} °C</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
