// What a stepper knows of the source. Every call is inlined, so a point in the code has one call stack.
import type { SourceLine } from '../../kernels/shader-source.ts';
import type { Call, Declaration } from '../check/tree.ts';
import type { Code } from '../ir/code.ts';
import type { Place } from './places.ts';

export interface Placed {
  readonly declaration: Declaration;
  readonly place: Place;
}

/** The start of a statement, or the way back into one from a call. */
export interface Site {
  readonly origin: SourceLine;
  readonly locals: readonly Placed[];
  /** Undefined in `main`. */
  readonly caller: { readonly site: Site; readonly call: Call } | undefined;
  readonly returned?: { readonly call: Call; readonly place: Place };
}

/** The site and those that called it, innermost first. */
export function stackOf(site: Site): Site[] {
  return site.caller ? [site, ...stackOf(site.caller.site)] : [site];
}

/** Gathers the sites of a kernel as it is lowered, and notes each in the code. */
export class Sites {
  readonly all: Site[] = [];
  #caller: Site['caller'];

  reach(code: Code, origin: SourceLine, locals: readonly Placed[]): void {
    this.#note(code, { origin, locals, caller: this.#caller });
  }

  enter(call: Call): void {
    this.#caller = { site: this.all.at(-1)!, call };
  }

  /** `place` holds what the call gave. */
  leave(code: Code, place: Place): void {
    const { site, call } = this.#caller!;
    this.#caller = site.caller;
    this.#note(code, { ...site, returned: { call, place } });
  }

  #note(code: Code, site: Site): void {
    code.add({ kind: 'note', site: this.all.push(site) - 1 });
  }
}
