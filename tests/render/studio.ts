// Runs inside the browser: the game's own stage, with a food's browning set by hand.
import { chooseGraphics } from '../../src/app/graphics.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { fieldOf } from '../../src/engine/fields/layout.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { displayOp } from '../../src/sim/surfaces.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { AMOUNT_ONE } from '../../src/engine/math/fixed.ts';
import { createStage } from '../../src/render/stage.ts';

const canvas = document.querySelector('canvas');
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

async function brown(backend, surfaces, browning) {
  for (const [index, words] of (await backend.read(surfaces)).entries()) {
    const [mask, browned, dried] = ['mask', 'browning', 'dryness'].map((f) => fieldOf(words, f));
    mask.forEach((depth, texel) => {
      if (depth === 0) return;
      browned[texel] = browning * AMOUNT_ONE;
      dried[texel] = browning > 0 ? AMOUNT_ONE : 0;
    });
    backend.write(surfaces[index], words);
  }
}

/** A canvas holds its picture only until the page is painted, so this follows a draw at once. */
function snap() {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height).data;
}

async function open(kind, { width, height }, onMirror) {
  const { device, engine, ...chosen } = await chooseGraphics(kind, true, false);
  const backend = onMirror ? new CpuBackend(chosen.backend.capacity) : chosen.backend;
  const stage = await createStage({ canvas, device, display: backend.display, quality: 'light' });
  stage.resize(width, height, 1);

  /**
   * `steps` are commands and waits in ticks, `shown` is a food, `draws` are amounts of qualities by
   * purpose, and `focus` is a station. Gives the RGBA of each browning, in base 64.
   */
  window.studio.photograph = async ({ day, steps = [], shown, brownings, draws = {}, focus }) => {
    window.studio.draws = draws;
    const cook = new CookRun({ day, seed: 1, tuning: DEFAULT_TUNING }, backend);
    const { kitchen } = cook;
    await stage.prepare(cook.setup);
    for (const step of [...steps, 1]) {
      if (typeof step === 'number') await runUntil(cook, kitchen.tick + step);
      else cook.send(step);
    }
    kitchen.focus = focus ?? kitchen.focus;
    const pictures = [];
    for (const browning of brownings) {
      await brown(backend, kitchen.items.find(({ food }) => food === shown)?.faces ?? [], browning);
      backend.run(displayOp(kitchen, surfacesOf(kitchen)));
      backend.flush();
      const still = { seconds: 10, events: [], hovered: null, reducedMotion: true };
      stage.draw({ kitchen, tick: kitchen.tick, shot: 'station', insets: NO_INSETS, ...still });
      pictures.push(new Uint8Array(snap().buffer).toBase64());
    }
    return pictures;
  };
  return engine.picture;
}

window.studio = { open, draws: {} };
