// Ties the kitchen's sound to the settings and the verdict.
import { computed, effect } from '@preact/signals';

import { KitchenAudio } from '../audio/kitchen-audio.ts';
import type { Volumes } from '../audio/mixer.ts';
import type { Model } from '../ui/model.ts';

/** The kitchen is paused behind the settings, so a slider that moves plays one of these. */
const SAMPLES: Readonly<Record<keyof Volumes, string>> = {
  master: 'landed',
  cooking: 'ignited',
  handling: 'dialTurned',
  surroundings: 'breeze',
};

export function startSound(model: Model): KitchenAudio {
  const audio = new KitchenAudio();
  const volumes = computed((): Volumes => {
    const { volume, cookingVolume, handlingVolume, surroundingsVolume } = model.settings.value;
    return {
      master: volume,
      cooking: cookingVolume,
      handling: handlingVolume,
      surroundings: surroundingsVolume,
    };
  });
  let before = volumes.value;
  effect(() => {
    const now = volumes.value;
    audio.setVolumes(now);
    const moved = (Object.keys(SAMPLES) as (keyof Volumes)[]).find(
      (key) => now[key] !== before[key],
    );
    if (moved) audio.play(SAMPLES[moved]);
    before = now;
  });
  effect(() => {
    const grade = model.outcome.value?.result.grade;
    if (grade) audio.play(`stamped${grade}`);
  });
  return audio;
}
