import type { Tuning } from '../../content/tuning.ts';
import { isSameData } from '../../formats/text/key-order.ts';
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
  /** The first tick that the script has not seen. */
  #scriptTick = 0;

  constructor(plan: Plan, firstTuning: Tuning, script?: Player) {
    this.plan = plan;
    this.firstTuning = firstTuning;
    this.#script = script;
  }

  get isScripted(): boolean {
    return this.#script !== undefined;
  }

  /**
   * For one cook, which may start from any tick on the tape. A script that has come after the tape,
   * as on a reload, is taken through it, and goes on only if it would have made the same moves.
   */
  player(): Player {
    const recorded = recordedPlayer(this.commands);
    return (tick, percept, scene) => {
      const isNew = tick === this.#scriptTick;
      const scripted = isNew ? this.#script?.(this.#scriptTick++, percept, scene) : undefined;
      if (tick >= this.endTick) return scripted ?? [];
      const played = recorded(tick, percept, scene);
      if (scripted && !isSameData(scripted, played)) this.#script = undefined;
      return played;
    };
  }

  /** In place of what a cook that has just begun would have done. */
  fill(commands: readonly TimedCommand[], endTick: number, isScripted: boolean): void {
    this.commands = commands;
    this.endTick = endTick;
    if (!isScripted) this.#script = undefined;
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
