import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import type { FireNodeState, FireState } from '../../fire/core.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import type { Point } from '../../engine/math/geometry.ts';
import { brief } from '../widgets/format.ts';
import { cssColour, emberRamp } from '../../ui/ramps.ts';
import { layOut } from './layout.ts';

const RADIUS = 15;
const WIDEST_EDGE = 6;
/** Drawn about a node's middle. */
const FLAME = 'M1-11C2-5 8-2 7 4a7 7 0 0 1-14 0c0-3 2-5 3-7 1 2 2 2 2 2C-2-5-1-8 1-11Z';
const DROP = 'M0-9C3-4 6-1 6 3a6 6 0 0 1-12 0C-6-1-3-4 0-9Z';

interface GraphProps {
  readonly fire: FireState;
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** The names along the path that lit a node, from its source. */
function pathTo({ explanation }: FireNodeState): string[] {
  return explanation ? [explanation.source, ...explanation.hops.map(({ name }) => name)] : [];
}

function Edges({
  fire,
  places,
  path,
}: {
  fire: FireState;
  places: readonly Point[];
  path: readonly string[];
}): JSX.Element {
  return (
    <>
      {fire.edges.map(({ a, b, permeability }, index) => {
        const [from, to] = [places[a]!, places[b]!];
        const hops = [a, b].map((end) => path.indexOf(fire.nodes[end]!.name));
        const isOnPath = !hops.includes(-1) && Math.abs(hops[0]! - hops[1]!) === 1;
        return (
          <g key={index} class={isOnPath ? 'edge on-path' : 'edge'}>
            <line
              x1={from.x}
              y1={from.y}
              x2={to.x}
              y2={to.y}
              stroke-width={1 + WIDEST_EDGE * permeability}
            />
            <text x={(from.x + to.x) / 2} y={(from.y + to.y) / 2}>
              {brief(permeability, 2)}
            </text>
          </g>
        );
      })}
    </>
  );
}

export function FireGraph({ fire, chosen, onChoose }: GraphProps): JSX.Element {
  const { nodes, edges, settings } = fire;
  const { places, viewBox } = useMemo(() => layOut(fire), [fire, nodes.length, edges.length]);
  function press(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    // The game listens on the window, and has its own use for these keys.
    event.stopPropagation();
    event.preventDefault();
    onChoose(index);
  }
  return (
    <svg
      class="fire-graph"
      viewBox={viewBox}
      role="group"
      aria-label="The graph"
      data-on={fire.enabled}
    >
      <Edges fire={fire} places={places} path={pathTo(nodes[chosen]!)} />
      {nodes.map((node, index) => {
        const { x, y } = places[index]!;
        const fill = cssColour(emberRamp({ low: settings.ambient, high: node.ignition })(node.T));
        return (
          <g
            key={node.name}
            class="node"
            transform={`translate(${x} ${y})`}
            role="button"
            tabindex={0}
            aria-label={node.name}
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
            onKeyDown={(event) => press(event, index)}
          >
            <rect
              x={-RADIUS}
              y={-RADIUS}
              width={2 * RADIUS}
              height={2 * RADIUS}
              rx={node.fuel > 0 ? RADIUS : 3}
              fill={fill}
            />
            {node.burning && <path class="flame" d={FLAME} />}
            {node.water >= settings.dousingWater && <path class="drop" d={DROP} />}
            <text y={-RADIUS - 10}>{node.name}</text>
            <text y={RADIUS + 10} class="reading">
              {Math.round(node.T - ZERO_CELSIUS)} °C
            </text>
          </g>
        );
      })}
    </svg>
  );
}
