import type { FieldBackend } from '../../engine/fields/backend.ts';
import type { SurfaceWords } from '../../engine/fields/layout.ts';
import type { Alteration } from '../../game/alteration.ts';
import { CookRun, type Player, type TimedCommand } from '../../game/cook-run.ts';
import type { Plan } from '../../game/plan.ts';
import type { Scorecard } from '../../scoring/scorecard.ts';
import { runInStretches } from '../../ui/turns.ts';
import { type Figures, figuresOf } from './figures.ts';

/** What is the same in every take of a cook. */
export interface Performance extends Omit<Plan, 'tuning'> {
  readonly player: Player;
  /** Where it stops, unless it has been served by then. */
  readonly ticks: number;
}

export interface Take {
  readonly commands: readonly TimedCommand[];
  readonly ticks: number;
  readonly hash: string;
  readonly altered: readonly Alteration[];
  /** Only once it has been served. */
  readonly scorecard: Scorecard | undefined;
  /** Of a morning that is not over: the plates that have gone out, by whom they were for. */
  readonly plates: ReadonlyMap<string, Scorecard>;
  readonly figures: Figures;
  readonly surfaces: ReadonlyMap<number, SurfaceWords>;
}

export interface TakeConditions {
  readonly backend: FieldBackend;
  readonly tuning: Plan['tuning'];
  readonly altered: readonly Alteration[];
}

export async function cookAgain(
  { day, seed, player, ticks }: Performance,
  { backend, tuning, altered }: TakeConditions,
  report: (share: number) => void,
): Promise<CookRun> {
  const cook = new CookRun({ day, seed, tuning }, backend, { player });
  for (const alteration of altered) cook.markAltered(alteration);
  await runInStretches(cook, ticks, report);
  return cook;
}

export async function takeOf(cook: CookRun): Promise<Take> {
  const [hash, surfaces, plates] = await Promise.all([
    cook.hash(),
    cook.fields(),
    cook.plates.all(),
  ]);
  const gone = cook.over ? [] : plates.filter(({ result }) => result.served);
  return {
    commands: cook.commands,
    ticks: cook.kitchen.tick,
    hash,
    altered: cook.altered,
    scorecard: cook.over ? (await cook.outcome()).result : undefined,
    plates: new Map(
      gone.map(({ ticket, result }) => [`${result.customer}, ticket ${ticket + 1}`, result]),
    ),
    figures: figuresOf(cook, surfaces),
    surfaces,
  };
}
