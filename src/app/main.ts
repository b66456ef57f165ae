import { showCurtain, showInterface } from '../ui/interface.tsx';
import { Model } from '../ui/model.ts';
import { createStage } from '../view/stage.ts';
import { Game } from './game.ts';
import { chooseGraphics } from './graphics.ts';
import { keepForOffline } from './offline.ts';
import { pageApi } from './page-api.ts';
import { type PageParameters, readParameters } from './parameters.ts';
import { Recovery } from './recovery.ts';
import type { Session } from './session.ts';

const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
const overlay = document.querySelector('#interface')!;
const model = new Model();
const recovery = new Recovery(model);

function reportProblems(problems: readonly string[], { day, namesOrder }: PageParameters): void {
  if (problems.length === 0) return;
  model.notice.value = {
    text: problems.join(' '),
    button: namesOrder ? `Play day ${day.number}` : 'Carry on',
    press: () => (model.notice.value = null),
  };
}

async function start(): Promise<Session> {
  const parameters = readParameters(location.search);
  model.backendChoice.value = parameters.backend ?? 'auto';
  overlay.replaceChildren();
  showCurtain(overlay, model);

  const lab = parameters.lab ? await import('../lab/lab.tsx') : undefined;
  // The lab is there to run shaders, so it takes even a software adapter.
  const asked = parameters.backend ?? (lab ? 'gpu' : undefined);
  const graphics = await chooseGraphics(asked, parameters.lab, recovery.gaveUpOnGpu);
  const { backend, device, software, engine } = graphics;
  model.engine.value = engine;
  recovery.watch(canvas, device);
  const refused = parameters.backend === 'gpu' && backend.kind !== 'gpu';
  reportProblems([...parameters.problems, ...(refused ? [engine.why] : [])], parameters);

  const stage = await createStage({
    canvas,
    device,
    display: backend.display,
    quality: software ? 'light' : 'full',
  });
  const game = new Game({ canvas, parameters, graphics, stage, model, recovery });
  showInterface(overlay, { model, intents: game });
  const { manualClock } = parameters;
  lab?.openLab({ session: game.session, backend, model, manualClock }, canvas.parentElement!);
  await game.start();
  model.loading.value = false;
  void keepForOffline();
  return game.session;
}

const starting = start();
window.toastsim = pageApi(starting, model);
starting.catch((error: unknown) => recovery.reportAtStart(error));
