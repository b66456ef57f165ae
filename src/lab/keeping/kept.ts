// The lab's small choices, such as its tab, which a reload should leave as they were.
import { type Signal, signal } from '@preact/signals';

import { ifGiven } from '../../browser/optional.ts';

const KEY = 'toastsim.lab-choice.';

type Choice = string | number | boolean | null;

const signals = new Map<string, Signal<Choice>>();

/**
 * The one signal of this name, which starts as the browser's tab last left it. That must be one of
 * `options`, or with none be of the same type as `first`.
 */
export function kept(name: string, first: string): Signal<string>;
export function kept(name: string, first: number): Signal<number>;
export function kept(name: string, first: boolean): Signal<boolean>;
export function kept<Value extends Choice>(
  name: string,
  first: Value,
  options: readonly Value[],
): Signal<Value>;
export function kept(name: string, first: Choice, options?: readonly Choice[]): Signal<Choice> {
  if (!signals.has(name)) {
    const left = ifGiven(() => JSON.parse(sessionStorage.getItem(KEY + name) ?? '') as Choice);
    const isUsable =
      left !== undefined && (options?.includes(left) ?? typeof left === typeof first);
    const choice = signal(isUsable ? left : first);
    choice.subscribe((value) =>
      ifGiven(() => sessionStorage.setItem(KEY + name, JSON.stringify(value))),
    );
    signals.set(name, choice);
  }
  return signals.get(name)!;
}
