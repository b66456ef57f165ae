import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

import { explainNode, type FireNodeState, type FireState, wattsOf } from '../../fire/core.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import { brief } from '../widgets/format.ts';
import { FireGraph } from './fire-graph.tsx';

interface ViewProps {
  readonly fire: FireState;
  readonly onSwitch: (enabled: boolean) => void;
  /** Beside the switch. */
  readonly children: ComponentChildren;
  readonly toolsFor?: (node: number) => JSX.Element;
}

function factsOf(node: FireNodeState, { settings }: FireState): string {
  const facts = [
    node.burning && `burning at ${brief(wattsOf(node, settings))} W`,
    node.controlled && 'lit only on purpose',
    !node.controlled &&
      node.combustible &&
      `catches at ${Math.round(node.ignition - ZERO_CELSIUS)} °C`,
    node.controlled || node.combustible ? `fuel ${brief(node.fuel, 3)}` : 'cannot burn',
    node.water > 0 && `water ${brief(node.water, 2)}`,
    node.part !== null && 'a part of a thermal network',
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Any network: its switch, its graph, and why the chosen node caught. */
export function FireView({ fire, onSwitch, children, toolsFor }: ViewProps): JSX.Element {
  const [chosenName, setChosenName] = useState('');
  const chosen = Math.max(
    fire.nodes.findIndex(({ name }) => name === chosenName),
    0,
  );
  const node = fire.nodes[chosen];
  return (
    <>
      <div class="control-row">
        <label>
          <input
            type="checkbox"
            role="switch"
            checked={fire.enabled}
            onChange={(event) => onSwitch(event.currentTarget.checked)}
          />
          Fire on
        </label>
        {children}
      </div>
      {node && (
        <>
          <FireGraph
            fire={fire}
            chosen={chosen}
            onChoose={(index) => setChosenName(fire.nodes[index]!.name)}
          />
          <section class="card" aria-label="Explanation">
            <header>
              <b class="grow">{node.name}</b>
              {toolsFor?.(chosen)}
            </header>
            <span class="hint">{factsOf(node, fire)}</span>
            <p>
              {explainNode(fire, chosen)?.text ??
                (node.burning ? 'It was alight from the start.' : 'It has not caught.')}
            </p>
          </section>
          <p class="hint">
            Choose a node to have it explained. Round ones have fuel, and the brightest colour is a
            node’s ignition point. Edges show their permeability.
          </p>
        </>
      )}
    </>
  );
}
