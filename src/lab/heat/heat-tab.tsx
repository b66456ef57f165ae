import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { HeatReply } from '../../heat/index.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { kept } from '../keeping/kept.ts';
import { Chart } from '../widgets/chart.tsx';
import { brief } from '../widgets/format.ts';
import { useRerender } from '../widgets/hooks.ts';
import { HeatConsole } from './heat-console.ts';

const CHART_PIXELS = 170;
const HISTORY_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };
const EXAMPLE = [
  'heat.part.add name=pan material=castIron mass=1.2 area=0.08 h=10 power=600',
  'heat.part.add name=butter material=butter mass=0.02 T=278',
  'heat.join a=pan b=butter G=1.5',
  ...Array<string>(8).fill('heat.step dt=0.5 steps=20'),
];

function NetworkView({ states }: { states: readonly HeatReply[] }): JSX.Element | null {
  const latest = states.at(-1);
  if (!latest?.parts.length) return null;
  const { stored, supplied, boundary, drift } = latest.ledger;
  const lines = latest.parts.map(({ name }, index) => ({
    label: `${name}, K`,
    values: states.map(({ parts }) => parts[index]?.T ?? null),
  }));
  return (
    <>
      <Chart
        xLabel="seconds"
        x={states.map(({ time }) => time)}
        {...{ lines }}
        height={CHART_PIXELS}
      />
      <p class="hint">
        Ledger: {brief(stored)} J stored, {brief(supplied)} J supplied, {brief(boundary)} J through
        the boundary, drift {drift.toExponential(1)} J.
      </p>
    </>
  );
}

export function HeatTab(): JSX.Element {
  const [session, setSession] = useState(() => new HeatConsole());
  const typed = kept('heat.typed', '');
  const rerender = useRerender();
  const log = useRef<HTMLDivElement>(null);
  const linesBack = useRef(0);
  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight));

  function run(lines: readonly string[], on = session): void {
    for (const line of lines) if (line.trim()) on.run(line.trim());
    linesBack.current = 0;
    setSession(on);
    rerender();
  }

  function press(event: KeyboardEvent, input: HTMLTextAreaElement): void {
    const step = HISTORY_STEPS[event.key];
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      run(input.value.split('\n'));
      typed.value = '';
    } else if (step && !input.value.includes('\n')) {
      event.preventDefault();
      const { entries } = session;
      linesBack.current = clamp(linesBack.current + step, 0, entries.length);
      typed.value = entries[entries.length - linesBack.current]?.line ?? '';
    }
  }

  return (
    <>
      <div class="control-row">
        <span class="hint grow">A thermal network of its own, apart from the cook.</span>
        <button onClick={() => run(EXAMPLE, new HeatConsole())}>Melt some butter</button>
        <button onClick={() => run(['heat.info'])}>List commands</button>
        <button onClick={() => run([], new HeatConsole())}>Start afresh</button>
      </div>
      <NetworkView states={session.states} />
      <div class="console" role="log" ref={log}>
        {session.entries.map(({ line, answer, refused }, index) => (
          <div key={index}>
            <b>{line}</b>
            <pre class={refused ? 'refused' : ''}>{answer}</pre>
          </div>
        ))}
      </div>
      <textarea
        rows={2}
        aria-label="Heat command"
        placeholder="heat.step dt=1 steps=60, or the same as JSON. Enter runs it, and ↑ recalls."
        spellcheck={false}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onKeyDown={(event) => press(event, event.currentTarget)}
      />
    </>
  );
}
