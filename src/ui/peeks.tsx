import './styles/peeks.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { type Props, setIfDifferent } from './model.ts';

/** More than this are set two abreast and smaller, or they would take the picture's room. */
const MOST_IN_A_COLUMN = 3;

/**
 * Frames for the small pictures of the other stations, which the stage draws behind them. They
 * repeat the action bar's buttons for a pointer, so keys and screen readers pass them by.
 */
export function Peeks({ model, intents }: Props): JSX.Element | null {
  const stations = model.elsewhere.value;
  const frames = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const layout = frames.current?.closest('.layout');
    if (!layout) return undefined;
    const report = (): void => {
      const whole = layout.getBoundingClientRect();
      const panes = [...layout.querySelectorAll('.peeks .pane')].map((pane) => {
        const { x, y, width, height } = pane.getBoundingClientRect();
        return { x: x - whole.x, y: y - whole.y, width, height };
      });
      setIfDifferent(model.panes, panes);
    };
    report();
    const observer = new ResizeObserver(report);
    observer.observe(layout.querySelector('.clear-area')!);
    return () => observer.disconnect();
  }, [model, stations.length]);

  const lookAt = (station: string): void => {
    const look = model.controls.value.actions.find(({ id }) => id === `look:${station}`);
    if (look) intents.send(look.command);
  };
  if (stations.length === 0) return null;
  return (
    <div
      class="peeks"
      ref={frames}
      aria-hidden="true"
      data-many={stations.length > MOST_IN_A_COLUMN}
    >
      {stations.map((station) => (
        <figure key={station} onClick={() => lookAt(station)}>
          <div class="pane" />
          <figcaption>{station}</figcaption>
        </figure>
      ))}
    </div>
  );
}
