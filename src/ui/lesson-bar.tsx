import type { JSX } from 'preact';

import { Button } from './button.tsx';
import type { Model, Props } from './model.ts';

/** Takes the prompt's place during "Show me". */
export function LessonSteps({ model }: { model: Model }): JSX.Element {
  const steps = model.lesson.value ?? [];
  return (
    <ol class="lesson-steps paper" aria-label="What the careful cook does" aria-live="polite">
      {steps.length === 0 && <li>Watch.</li>}
      {steps.map(({ does, cue, times }, index) => (
        <li key={index}>
          {does}
          {times > 1 && ` ×${times}`}
          {cue && <small>{cue}</small>}
        </li>
      ))}
    </ol>
  );
}

/** And this takes the action bar's. */
export function LessonBar({ model: { hurried }, intents }: Props): JSX.Element {
  return (
    <div class="actions lesson">
      <Button onPress={() => (hurried.value = !hurried.value)}>
        {hurried.value ? 'Slower' : 'Faster'}
      </Button>
      <Button main onPress={() => intents.orders.backToMyCook()}>
        My turn
      </Button>
    </div>
  );
}
