import type { FieldBackend } from '../../engine/fields/backend.ts';
import type { SurfaceWords } from '../../engine/fields/layout.ts';
import type { Alteration } from '../../game/alteration.ts';
import { CookRun, type Outcome, type TimedCommand } from '../../game/cook-run.ts';
import type { Plan } from '../../game/plan.ts';
import { recordedPlayer } from '../../game/recording.ts';
import { surfacesOf } from '../../sim/surfaces.ts';
import { runInStretches } from '../../ui/turns.ts';

/** What is the same in every take of a cook. */
export interface Performance extends Omit<Plan, 'tuning'> {
  readonly commands: readonly TimedCommand[];
  readonly ticks: number;
}

export interface Take {
  readonly outcome: Outcome;
  readonly served: boolean;
  readonly surfaces: readonly SurfaceWords[];
}

export interface TakeConditions {
  readonly backend: FieldBackend;
  readonly tuning: Plan['tuning'];
  readonly altered: readonly Alteration[];
}

export async function cookTake(
  { day, seed, commands, ticks }: Performance,
  { backend, tuning, altered }: TakeConditions,
  report: (share: number) => void,
): Promise<Take> {
  const cook = new CookRun({ day, seed, tuning }, backend, { player: recordedPlayer(commands) });
  for (const alteration of altered) cook.markAltered(alteration);
  await runInStretches(cook, ticks, report);
  return {
    outcome: await cook.outcome(),
    served: cook.kitchen.served,
    surfaces: await backend.read(surfacesOf(cook.kitchen)),
  };
}
