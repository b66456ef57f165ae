import type { LinkState } from '../state.ts';
import { AT_LEAST_ZERO, check } from '../../library/check.ts';
import type { Part } from './part.ts';

/** Conduction between two parts. */
export class Link {
  readonly a: Part;
  readonly b: Part;
  readonly #state: LinkState;

  constructor(a: Part, b: Part, state: LinkState) {
    this.a = a;
    this.b = b;
    this.#state = state;
  }

  /** W/K. Zero breaks the link. */
  get conductance(): number {
    return this.#state.conductance;
  }

  set conductance(conductance: number) {
    this.#state.conductance = check(AT_LEAST_ZERO, conductance, 'conductance');
  }

  /** From `a` to `b` at this moment, W. */
  get flow(): number {
    return this.conductance * (this.a.T - this.b.T);
  }
}
