// The scripted cooks, as the page has them. It downloads this when one is asked for.
import { botFor } from '../bots/bots.ts';
import type { BotStyle } from '../bots/styles.ts';
import type { Order } from '../career/occasion.ts';
import { withStep, wordsFor } from '../ui/narration.ts';
import type { AttemptParts, StandIn } from './attempts.ts';

export function scriptedCook(order: Order, style: BotStyle, { session }: AttemptParts): StandIn {
  return {
    player: botFor({ ...order, tuning: session.tuning }, style),
    words: `The ${style} cook is at work.`,
  };
}

/** The careful cook, who says what each action is and what prompted it. */
export function teacher(order: Order, { session, model }: AttemptParts): StandIn {
  const script = botFor({ ...order, tuning: session.tuning }, 'careful');
  return {
    words: 'The careful cook is showing you.',
    player(tick, percept, scene) {
      const commands = script(tick, percept, scene);
      for (const command of commands) {
        const does = wordsFor(command, session.cook);
        const steps = model.lesson.peek();
        if (does && steps)
          model.lesson.value = withStep(steps, does, model.cueCaptions.peek()[0] ?? '');
      }
      return commands;
    },
  };
}
