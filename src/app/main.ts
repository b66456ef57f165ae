import { loadStations } from '../content/catalogue.ts';
import { BACKEND_KINDS } from '../engine/fields/backend.ts';
import { showCurtain, showInterface } from '../ui/interface.tsx';
import { Model } from '../ui/model.ts';
import { createStage } from '../render/stage.ts';
import { Game } from './game.ts';
import { chooseGraphics } from './graphics.ts';
import { mendAddress } from './history.ts';
import { Persistence } from './persistence.ts';
import { keepForOffline } from './offline.ts';
import { pageApi } from './page-api.ts';
import { type PageParameters, readParameters } from './parameters.ts';
import { preference } from './preferences.ts';
import { Recovery } from './recovery.ts';
import type { Session } from './session.ts';

const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
const overlay = document.querySelector('#interface')!;
mendAddress();
const model = new Model();
const persistence = new Persistence(model);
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
  const chosen = parameters.backend ?? BACKEND_KINDS.find((kind) => kind === preference('engine'));
  model.backendChoice.value = chosen ?? 'auto';
  overlay.replaceChildren();
  showCurtain(overlay, model);

  // The lab lists the kernels as it loads.
  if (parameters.lab) await loadStations();
  const lab = parameters.lab ? await import('../lab/lab.tsx') : undefined;
  // The lab is there to run shaders, so it takes even a software adapter.
  const asked = parameters.backend ?? (lab ? 'gpu' : chosen);
  const graphics = await chooseGraphics(asked, parameters.lab, recovery.gaveUpOnGpu);
  const { backend, device, software, engine } = graphics;
  model.engine.value = engine;
  recovery.watch(canvas, device);
  // A choice from an earlier visit is explained in the settings, and not at every start.
  const justAsked = (parameters.backend ?? (recovery.hasRestarted && chosen)) === 'gpu';
  const refused = justAsked && backend.kind !== 'gpu' && !recovery.gaveUpOnGpu;
  reportProblems([...parameters.problems, ...(refused ? [engine.why] : [])], parameters);

  const quality = software ? 'light' : 'full';
  const staging = { canvas, device, display: backend.display, quality } as const;
  const looks = await lab?.LiveLooks.open(staging);
  const stage = looks?.stage ?? (await createStage(staging));
  const game = new Game({ canvas, parameters, graphics, stage, model, recovery, persistence });
  showInterface(overlay, { model, intents: game });
  const { manualClock, cook: scripted } = parameters;
  const begin = game.orders.begin.bind(game.orders);
  const host = { session: game.session, backend, model, manualClock, scripted, begin };
  const opened = lab?.openLab({ ...host, looks: looks! }, canvas.parentElement!);

  await game.start();
  await opened?.carryOn();
  model.loading.value = false;
  void keepForOffline();
  return game.session;
}

const starting = start();
window.toastsim = pageApi(starting, model);
starting.catch((error: unknown) => recovery.reportAtStart(error));
