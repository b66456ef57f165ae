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

/** A morning's customers murmur their order as they come in, and their opinion as they go. */
function giveVoices(audio: KitchenAudio, { rail, plan }: Model): void {
  const newest = computed(() =>
    Math.max(-1, ...(rail.value?.places ?? []).map((each) => (each?.isOpen ? each.ticket : -1))),
  );
  const lastOut = computed(() => rail.value?.said?.ticket);
  let heard = -1;
  effect(() => {
    const order = newest.value > heard ? plan.peek()?.day.tickets?.[newest.value] : undefined;
    if (order) audio.speak(order.for, order.title, 'plain');
    heard = newest.value;
  });
  effect(() => {
    const said = lastOut.value === undefined ? null : rail.peek()!.said!;
    const tone = said?.expression === 'fed' ? 'plain' : 'displeased';
    if (said) audio.speak(said.id, said.line, said.expression === 'pleased' ? 'pleased' : tone);
  });
}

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
  giveVoices(audio, model);
  return audio;
}
