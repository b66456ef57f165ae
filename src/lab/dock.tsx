import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { clamp } from '../engine/math/scalar.ts';
import type { LabHost } from './host.ts';
import { kept } from './keeping/kept.ts';
import { WorkBar } from './keeping/work-bar.tsx';
import type { EditorDesk } from './shaders/editor-desk.ts';
import { StatusBar } from './status-bar.tsx';
import { openTab, TAB_NAMES, type TabName, TABS } from './tabs.tsx';
import { Transport } from './time/transport.tsx';
import { TabShown } from './widgets/hooks.ts';
import type { Workbench } from './workbench.ts';

/** Neither the dock nor the game can be dragged narrower than this. */
const NARROWEST_PIXELS = 320;
const TAB_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface DockProps {
  readonly bench: Workbench;
  readonly desk: EditorDesk;
  readonly model: LabHost['model'];
}

function ResizeGrip(): JSX.Element {
  // As CSS. Until it is dragged, the stylesheet's own holds.
  const chosen = kept('width', '');
  useLayoutEffect(
    () => document.documentElement.style.setProperty('--lab-width', chosen.value),
    [chosen.value],
  );

  function drag(event: PointerEvent): void {
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const width = clamp(
      innerWidth - event.clientX,
      NARROWEST_PIXELS,
      innerWidth - NARROWEST_PIXELS,
    );
    chosen.value = `${(100 * width) / innerWidth}vw`;
  }
  return (
    <div
      class="grip"
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
    />
  );
}

/** The game listens on the window, where a letter that was meant for the lab could start the cook again. */
function keepKey(event: KeyboardEvent): void {
  event.stopPropagation();
}

export function Dock({ bench, desk, model }: DockProps): JSX.Element {
  const tab = openTab();
  const current = tab.value;
  // A tab stays mounted once it has been seen, and so keeps its state.
  const seen = useRef(new Set<TabName>()).current.add(current);
  const show = (name: TabName): void => void (tab.value = name);
  const started = bench.timeline.cook.value !== null;

  function stepTab(event: KeyboardEvent): void {
    const step = TAB_STEPS[event.key];
    if (!step) return;
    const next = TAB_NAMES.at((TAB_NAMES.indexOf(current) + step) % TAB_NAMES.length)!;
    show(next);
    document.getElementById(`lab-tab-${next}`)!.focus();
  }

  return (
    <aside class="lab lab-dock" aria-label="The lab" tabIndex={-1} onKeyDown={keepKey}>
      <ResizeGrip />
      <div class="tabs" role="tablist" onKeyDown={stepTab}>
        {TAB_NAMES.map((name) => (
          <button
            key={name}
            id={`lab-tab-${name}`}
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => show(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {!started && <p class="panel hint">Waiting for the kitchen to open…</p>}
      {TAB_NAMES.filter((name) => started && seen.has(name)).map((name) => (
        <section
          key={name}
          class="panel"
          role="tabpanel"
          aria-labelledby={`lab-tab-${name}`}
          hidden={name !== current}
        >
          <TabShown.Provider value={name === current}>{TABS[name](bench, desk)}</TabShown.Provider>
        </section>
      ))}
      {started && <WorkBar bench={bench} />}
      {started && <Transport timeline={bench.timeline} playback={bench.playback} model={model} />}
      <StatusBar
        shaders={bench.shaders}
        parity={bench.parity}
        looks={bench.host.looks}
        model={model}
      />
    </aside>
  );
}
