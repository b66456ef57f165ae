// window.toastsim. Programs rely on these names, so they are promised to later releases.
import * as v from 'valibot';

import type { BackendKind } from '../engine/fields/backend.ts';
import { checked } from '../formats/text/input-error.ts';
import type { PlayResult } from '../game/result.ts';
import type { Thing } from '../game/things.ts';
import { CommandSchema } from '../content/catalogue.ts';
import type { Model } from '../ui/model.ts';
import type { Session } from './session.ts';

export interface PageApi {
  readonly ready: Promise<void>;
  step(ticks?: number): Promise<void>;
  send(command: unknown): void;
  hash(): Promise<string>;
  state(): { tick: number; backend: BackendKind | null; result: PlayResult | null };
  things(): readonly Thing[];
}

declare global {
  interface Window {
    toastsim: PageApi;
  }
}

const Ticks = v.pipe(v.number(), v.integer(), v.minValue(0));

export function pageApi(starting: Promise<Session>, model: Model): PageApi {
  let started: Session | undefined;
  const ready = starting.then((session) => void (started = session));
  /** A call is meant for the cook that was last asked for, which may not be in the kitchen yet. */
  function inKitchen<Result>(job: (session: Session) => Result | Promise<Result>): Promise<Result> {
    const session = started;
    return session
      ? session.changes.whenMade(() => job(session))
      : ready.then(() => inKitchen(job));
  }
  return {
    ready,
    async step(ticks = 1) {
      const count = checked(Ticks, ticks, 'the number of ticks');
      await inKitchen((session) => session.step(count));
    },
    send(command) {
      const valid = checked(CommandSchema, command, 'the command');
      void inKitchen((session) => session.send(valid));
    },
    hash: () => inKitchen((session) => session.hash()),
    state: () => ({
      tick: started?.cook.kitchen.tick ?? 0,
      backend: started?.backend.kind ?? null,
      result: model.outcome.value?.result ?? null,
    }),
    things: () => structuredClone(model.things.value),
  };
}
