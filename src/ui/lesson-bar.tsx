import type { JSX } from 'preact';

import { Button } from './button.tsx';
import type { Props } from './model.ts';

/** Takes the action bar's place during "Show me". */
export function LessonBar({ model, intents }: Props): JSX.Element {
  const steps = model.lesson.value ?? [];
  const { hurried } = model;
  return (
    <div class="actions lesson">
      <ol class="paper" aria-label="What the careful cook does" aria-live="polite">
        {steps.length === 0 && <li>Watch.</li>}
        {steps.map(({ does, cue, times }, index) => (
          <li key={index}>
            {does}
            {times > 1 && ` ×${times}`}
            {cue && <small>{cue}</small>}
          </li>
        ))}
      </ol>
      <Button onPress={() => (hurried.value = !hurried.value)}>
        {hurried.value ? 'Slower' : 'Faster'}
      </Button>
      <Button main onPress={() => intents.orders.backToMyCook()}>
        My turn
      </Button>
    </div>
  );
}
