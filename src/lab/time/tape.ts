import type { Tuning } from '../../content/tuning.ts';
import type { CookRun, Player, TimedCommand } from '../../game/cook-run.ts';
import type { Plan } from '../../game/plan.ts';
import { recordedPlayer } from '../../game/recording.ts';

/** All that has been done in a cook, up to the furthest tick that it has reached. */
export class Tape {
  plan: Plan;
  /** What "before" is cooked under: the defaults, or a replay's own tuning. */
  readonly firstTuning: Tuning;
  commands: readonly TimedCommand[] = [];
  endTick = 0;
  /** A script cannot be rewound. It waits at the end of the tape for the cook to come back. */
  #script: Player | undefined;

  constructor(plan: Plan, firstTuning: Tuning, script?: Player) {
    this.plan = plan;
    this.firstTuning = firstTuning;
    this.#script = script;
  }

  /** For one cook, which may start from any tick on the tape. */
  player(): Player {
    const recorded = recordedPlayer(this.commands);
    return (tick, percept, scene) =>
      (tick < this.endTick ? recorded : this.#script)?.(tick, percept, scene) ?? [];
  }

  /** Records a cook that has gone past the end. */
  follow({ kitchen, commands }: CookRun): void {
    if (kitchen.tick <= this.endTick) return;
    this.endTick = kitchen.tick;
    this.commands = commands;
  }

  /** Forgets what came after the cook's present tick, and the script with it. */
  branch({ kitchen, commands }: CookRun): void {
    this.endTick = kitchen.tick;
    this.commands = commands;
    this.#script = undefined;
  }
}
