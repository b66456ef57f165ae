// A cook at a morning's service. Each chore has its own script, and they share one pair of hands.
import type { Command } from '../sim/commands.ts';
import { PLATE } from '../sim/items/slot.ts';
import type { Percept } from '../sim/percept.ts';
import type { Briefing, Chore, StationBot } from './bot.ts';
import { look, type Script } from './script.ts';

export interface Service {
  /** What a ticket says, which is asked only once it is on the rail. */
  read(ticket: number): Briefing;
  botAt(station: string): StationBot;
  /** How many tickets the cook will work on at once. */
  readonly atOnce: number;
}

interface Job {
  readonly ticket: number;
  readonly chore: Chore;
  readonly briefing: Briefing;
  readonly bot: StationBot;
  /** Once it is begun. A chore on the heat has a bay of its station. */
  script?: Script;
  bay?: number;
  isDone: boolean;
}

/** Toast that is made behind more handwork than this is cold by the time that its turn comes. */
const MOST_HANDWORK_AHEAD = 1;

const namesIn = ({ ids, on }: Chore): string[] => [
  ...ids.map((id) => id.split('.')[0]!),
  ...(on ? [on] : []),
];

/** A command that leaves a tool held down at some point. */
const holdsTool = (command: Command | undefined): boolean =>
  command?.['down'] === true && 'x' in command;

class BusyCook {
  readonly #service: Service;
  readonly #read = new Set<number>();
  #jobs: Job[] = [];
  /** What the cook has last asked for. A percept is a quarter of a second behind that. */
  #inHand: number | null = null;
  readonly #bays = new Map<string, number>();
  #last: { readonly job: Job; readonly command: Command } | undefined;
  /** Tools that were let go of in the middle of their work. */
  readonly #dropped = new Map<Job, Command>();

  constructor(service: Service) {
    this.#service = service;
  }

  /** The heat comes first, then a plate that is ready, and then work with a tool. */
  next(percept: Percept): Command[] {
    this.#readRail(percept);
    const heating = this.#jobs.filter((job) => job.chore.heats && this.#isUnderWay(job, percept));
    const holder =
      holdsTool(this.#last?.command) && !this.#last!.job.isDone ? this.#last!.job : undefined;
    // A cut or a whisking is seen through.
    if (holder && !holder.chore.heats) return this.#resume(holder, percept);
    const commands = heating.flatMap((job) => this.#resume(job, percept));
    if (commands.length > 0) return commands;
    const watched = heating.filter(
      (job) =>
        !job.isDone && (job.bot.needsWatching?.(job.chore, this.#seenBy(job, percept)) ?? true),
    );
    const cameOut = heating.find(
      ({ chore, isDone }) =>
        !isDone &&
        percept.items.some(
          ({ id, slot }) =>
            chore.ids.includes(id) && !slot.startsWith(chore.station) && slot !== PLATE,
        ),
    );
    if (cameOut && !holder) return this.#take(cameOut.ticket);
    return holder ? [] : (this.#serve() ?? this.#handwork(percept, watched.length > 0));
  }

  #readRail({ rail }: Percept): void {
    const { open } = rail!;
    this.#jobs = this.#jobs.filter(({ ticket }) => open.includes(ticket));
    if (this.#inHand !== null && !open.includes(this.#inHand)) this.#inHand = null;
    if (this.#last && !this.#jobs.includes(this.#last.job)) this.#last = undefined;
    for (const ticket of open
      .slice(0, this.#service.atOnce)
      .filter((each) => !this.#read.has(each))) {
      const briefing = this.#service.read(ticket);
      this.#read.add(ticket);
      for (const chore of briefing.chores)
        this.#jobs.push({
          ticket,
          chore,
          briefing,
          bot: this.#service.botAt(chore.station),
          isDone: false,
        });
    }
  }

  /** Whether every earlier step on the items of its step is done. */
  #isDue({ chore }: Job): boolean {
    const names = this.#jobs.flatMap((other) =>
      other.chore.step === chore.step ? namesIn(other.chore) : [],
    );
    return this.#jobs.every(
      (other) =>
        other.isDone ||
        other.chore.step >= chore.step ||
        !namesIn(other.chore).some((name) => names.includes(name)),
    );
  }

  /** Food that needs a tool afterwards is not begun until the work ahead of it is in hand. */
  #wouldGoCold({ ticket }: Job): boolean {
    const toolwork = this.#jobs.filter(
      ({ chore, isDone }) => !isDone && !chore.heats && chore.station !== PLATE,
    );
    const ahead = toolwork.filter((job) => job.ticket < ticket);
    if (new Set(ahead.map((job) => job.ticket)).size > MOST_HANDWORK_AHEAD) return true;
    return toolwork.some((job) => job.ticket === ticket) && ahead.some(({ script }) => !script);
  }

  /** Begins it, if it can be. */
  #isUnderWay(job: Job, percept: Percept): boolean {
    if (job.isDone || job.bay !== undefined) return !job.isDone;
    const isEarly = this.#jobs.some(
      (other) =>
        other.ticket === job.ticket &&
        other.chore.heats &&
        other.chore.step < job.chore.step &&
        other.bay === undefined,
    );
    if (isEarly || !this.#isDue(job) || this.#wouldGoCold(job)) return false;
    const taken = this.#jobs
      .filter(({ bot, isDone }) => bot === job.bot && !isDone)
      .map(({ bay }) => bay);
    const bays = Array.from({ length: job.bot.bays?.(percept) ?? 1 }, (_, bay) => bay);
    job.bay = bays.find((bay) => !taken.includes(bay));
    return job.bay !== undefined;
  }

  #seenBy({ bot, bay = 0 }: Job, percept: Percept): Percept {
    return bot.seenFrom?.(bay, percept) ?? percept;
  }

  #take(ticket: number): Command[] {
    if (ticket === this.#inHand) return [];
    this.#inHand = ticket;
    return [{ type: 'ticket', number: ticket + 1 }];
  }

  #turnTo({ bot, bay = 0, chore: { station } }: Job): Command[] {
    if (!bot.turnTo || bay === (this.#bays.get(station) ?? 0)) return [];
    this.#bays.set(station, bay);
    return [bot.turnTo(bay)];
  }

  /** Gives its script a look, and what that asks for after whatever it takes to get back to it. */
  #resume(job: Job, percept: Percept): Command[] {
    job.script ??= job.bot.cook!(job.chore, job.briefing);
    const step = job.script.next(this.#seenBy(job, percept));
    job.isDone = step.done === true;
    const asked = step.value ?? [];
    const last = this.#last;
    const dropped = this.#dropped.get(job);
    // A script that waits with a tool in its hand would wait for ever without it.
    const takesUp = dropped !== undefined && !job.isDone && !holdsTool(last?.command);
    if (asked.length === 0 && !takesUp) return [];
    const drops = last !== undefined && last.job !== job && holdsTool(last.command);
    if (drops) this.#dropped.set(last.job, last.command);
    this.#dropped.delete(job);
    this.#last = { job, command: asked.at(-1) ?? dropped! };
    return [
      ...(drops ? [{ ...last.command, down: false }] : []),
      ...this.#take(job.ticket),
      ...this.#turnTo(job),
      ...(dropped ? [dropped] : []),
      ...asked,
    ];
  }

  #serve(): Command[] | undefined {
    const ready = this.#jobs.find(({ ticket }) =>
      this.#jobs.every((job) => job.ticket !== ticket || job.isDone),
    );
    if (!ready) return undefined;
    const commands = [...this.#take(ready.ticket), { type: 'serve' }];
    this.#jobs = this.#jobs.filter(({ ticket }) => ticket !== ready.ticket);
    this.#inHand = null;
    return commands;
  }

  /** Putting one thing on another is quick, and needs no tool. Other work waits while the heat is watched. */
  #handwork(percept: Percept, isWatching: boolean): Command[] {
    const due = this.#jobs.filter((job) => !job.chore.heats && !job.isDone && this.#isDue(job));
    const job =
      due.find(({ chore }) => chore.station === PLATE) ??
      (isWatching ? undefined : (due.find(({ script }) => script) ?? due[0]));
    if (!job) return [];
    const { station } = job.chore;
    if (this.#last?.job !== job) {
      const turn = station === PLATE ? [] : [{ type: 'look', station }];
      this.#last = { job, command: { type: 'look', station } };
      return [...this.#take(job.ticket), ...turn];
    }
    // It is shown nothing until its own work is what is seen.
    const isInView =
      percept.rail!.inHand === job.ticket && (station === PLATE || percept.focus === station);
    return isInView && this.#inHand === job.ticket
      ? this.#resume(job, percept)
      : this.#take(job.ticket);
  }
}

/** It goes on until the morning is over. */
export function* serveMorning(service: Service): Script {
  const cook = new BusyCook(service);
  for (let percept = yield* look(); ;) percept = yield cook.next(percept);
}
