// The lab's entry point. The game imports it only for `?lab`.
import 'uplot/dist/uPlot.min.css';
import './styles/dock.css';
import './styles/controls.css';
import './styles/maps.css';
import './styles/views.css';
import './styles/fire.css';
import { render } from 'preact';

import { Dock } from './dock.tsx';
import type { LabHost } from './host.ts';
import { ProblemOverlay } from './problem-overlay.tsx';
import { EditorDesk } from './shaders/editor-desk.ts';
import { createWorkbench } from './workbench.ts';

export { LiveLooks } from './reload/live-looks.ts';

/** Call before the game's first cook, so that the lab sees it from its first tick. */
export function openLab(host: LabHost, game: HTMLElement): void {
  const bench = createWorkbench(host);
  const desk = new EditorDesk(bench.shaders);
  const dock = document.createElement('div');
  const overlay = document.createElement('div');
  document.documentElement.classList.add('with-lab');
  game.after(dock);
  game.append(overlay);
  render(<Dock bench={bench} desk={desk} model={host.model} />, dock);
  render(<ProblemOverlay problems={bench.problems} />, overlay);
}
