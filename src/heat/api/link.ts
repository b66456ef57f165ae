import { conductanceOf } from '../conduction.ts';
import type { HeatState, LinkState } from '../state.ts';
import { AT_LEAST_ZERO, check } from '../../engine/library/check.ts';
import type { Part } from './part.ts';

/** Conduction between two parts. */
export class Link<End extends Part> {
  readonly a: End;
  readonly b: End;
  readonly #state: LinkState;
  readonly #network: HeatState;

  constructor(a: End, b: End, state: LinkState, network: HeatState) {
    this.a = a;
    this.b = b;
    this.#state = state;
    this.#network = network;
  }

  /** W/K at this moment. Writing it fixes it, whatever the phases, and zero breaks the link. */
  get conductance(): number {
    return conductanceOf(this.#network, this.#state);
  }

  set conductance(conductance: number) {
    this.#state.conductance = check(AT_LEAST_ZERO, conductance, 'conductance');
    delete this.#state.path;
  }

  /** From `a` to `b` at this moment, W. */
  get flow(): number {
    return this.conductance * (this.a.T - this.b.T);
  }
}
