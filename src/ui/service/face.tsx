// A customer at the hatch, on a grid of 100 × 100 whose middle is at x = 0.
import './face.css';

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { type Look, lookOf } from '../../content/service/looks.ts';
import { hashText } from '../../engine/math/hash.ts';
import type { Expression } from './expressions.ts';
import { body, CARRIED, coat } from './face/clothes.tsx';
import { head } from './face/head.tsx';
import { emptyChair, POSES } from './face/poses.tsx';
import { group, PEN, placed } from './pen.tsx';

export { type Expression, EXPRESSION_WORDS } from './expressions.ts';

/** Each starts somewhere in this, so that a row of them does not blink together. */
const STAGGER_MS = 5000;

export function portrait(look: Look, expression: Expression): JSX.Element {
  if (expression === 'gone') return emptyChair(look);
  const pose = POSES[expression];
  const isLeaving = expression === 'leaving';
  return group(
    placed(
      pose.lean ?? '',
      group(
        look.carries && CARRIED[look.carries],
        isLeaving ? coat(look) : body(look),
        pose.worn?.(look),
      ),
      placed(pose.head, head(look, pose, look.hat ?? (isLeaving ? look.outdoorHat : undefined))),
    ),
    pose.gesture(look),
  );
}

export function Face({
  customer,
  expression,
}: {
  customer: string;
  expression: Expression;
}): JSX.Element {
  // A rail is drawn far more often than a mood changes.
  return useMemo(
    () => (
      <svg
        class="face"
        viewBox="-50 0 100 100"
        aria-hidden="true"
        data-expression={expression}
        style={`--stagger:-${(hashText(customer) >>> 0) % STAGGER_MS}ms`}
        {...PEN}
      >
        <g key={expression} class="face-pose">
          {portrait(lookOf(customer), expression)}
        </g>
      </svg>
    ),
    [customer, expression],
  );
}
