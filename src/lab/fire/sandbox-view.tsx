import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

import { addWater, type FireEvent, type FireState, lightNode, stepFire } from '../../fire/core.ts';
import { TabShown, useRerender } from '../widgets/hooks.ts';
import { FireView } from './fire-view.tsx';
import { fireOf, type Sandbox } from './sandboxes.ts';

const STEP_MS = 100;
const STEPS_PER_SECOND = 10;
/** Enough to put a fire out, and to keep it out for a hundred seconds. */
const SPLASH = 2;
const MOST_LINES = 100;

function lineFor(event: FireEvent, { nodes }: FireState): string {
  const { name } = nodes[event.node]!;
  if (event.kind === 'spread') return `spread to ${name} from ${nodes[event.from]!.name}`;
  return event.kind === 'ignition'
    ? `ignition of ${name}`
    : `${name} extinguished: ${event.reason}`;
}

/** A network of its own, apart from the cook, and what has happened in it. */
class Trial {
  readonly fire: FireState;
  readonly lines: string[] = [];
  #steps = 0;

  constructor(sandbox: Sandbox) {
    this.fire = fireOf(sandbox);
  }

  get clock(): string {
    return `${(this.#steps / STEPS_PER_SECOND).toFixed(1)} s`;
  }

  advance(steps: number): void {
    for (let step = 0; step < steps; step++) {
      this.#steps++;
      this.note(stepFire(this.fire, 1 / STEPS_PER_SECOND));
    }
  }

  note(events: readonly FireEvent[]): void {
    for (const event of events) this.lines.unshift(`${this.clock}  ${lineFor(event, this.fire)}`);
    this.lines.splice(MOST_LINES);
  }
}

export function SandboxView({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const [trial, setTrial] = useState(() => new Trial(sandbox));
  const [running, setRunning] = useState(false);
  const shown = useContext(TabShown);
  const rerender = useRerender();
  const { fire } = trial;
  function change(action: () => unknown): void {
    action();
    rerender();
  }
  useEffect(() => {
    if (!running || !shown) return undefined;
    const timer = setInterval(() => change(() => trial.advance(1)), STEP_MS);
    return () => clearInterval(timer);
  }, [running, shown, trial]);

  const toolsFor = (node: number): JSX.Element => (
    <>
      <button onClick={() => change(() => trial.note(lightNode(fire, node)))}>Light it</button>
      <button onClick={() => change(() => addWater(fire, node, SPLASH))}>Add water</button>
    </>
  );
  return (
    <>
      <FireView
        fire={fire}
        onSwitch={(on) => change(() => (fire.enabled = on))}
        toolsFor={toolsFor}
      >
        <button class="primary" onClick={() => setRunning(!running)}>
          {running ? 'Hold' : 'Let it burn'}
        </button>
        <button onClick={() => change(() => trial.advance(5 * STEPS_PER_SECOND))}>5 s on</button>
        <button onClick={() => setTrial(new Trial(sandbox))}>Start afresh</button>
        <output>{trial.clock}</output>
      </FireView>
      <pre class="hint" role="log" aria-label="Fire events">
        {trial.lines.join('\n')}
      </pre>
    </>
  );
}
