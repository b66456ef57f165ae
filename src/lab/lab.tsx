// The lab's entry point. The game imports it only for `?lab`.
import 'uplot/dist/uPlot.min.css';
import './styles/dock.css';
import './styles/controls.css';
import './styles/maps.css';
import './styles/views.css';
import './styles/fire.css';
import './styles/work.css';
import './styles/texel.css';
import { render } from 'preact';

import { Dock } from './dock.tsx';
import type { LabHost } from './host.ts';
import { ProblemOverlay } from './problem-overlay.tsx';
import type { Problem } from './problem.ts';
import { EditorDesk } from './shaders/editor-desk.ts';
import { openTab } from './tabs.tsx';
import { createWorkbench } from './workbench.ts';

export { LiveLooks } from './reload/live-looks.ts';

export interface OpenLab {
  /** Once the game has started: brings back the cook from before a reload, and shows a link's changes. */
  carryOn(): Promise<void>;
}

/** Call before the game's first cook, so that the lab sees it from its first tick. */
export function openLab(host: LabHost, game: HTMLElement): OpenLab {
  const bench = createWorkbench(host);
  const desk = new EditorDesk(bench.shaders, bench.edits);
  const dock = document.createElement('div');
  const overlay = document.createElement('div');
  document.documentElement.classList.add('with-lab');
  game.after(dock);
  game.append(overlay);
  render(<Dock bench={bench} desk={desk} model={host.model} />, dock);
  function visit({ file, line }: Problem): void {
    openTab().value = 'Shaders';
    desk.visit(file, line);
  }
  render(<ProblemOverlay problems={bench.problems} onVisit={visit} />, overlay);
  // The keys go to whichever of the two was pressed last.
  game.addEventListener('pointerdown', () => dock.querySelector<HTMLElement>(':focus')?.blur(), {
    capture: true,
  });
  return {
    async carryOn() {
      bench.saves.listen();
      await bench.keeper.carryOn();
      bench.parity.check(bench.shaders.inOrderOfNeed().flat());
      await bench.offers.watchAddress();
    },
  };
}
