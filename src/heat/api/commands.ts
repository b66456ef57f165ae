import type { Ledger } from '../energy.ts';
import type { EventOf } from '../events.ts';
import type { HeatSettings } from '../state.ts';
import { check } from '../../engine/library/check.ts';
import { type CheckedCommand, COMMAND, COMMAND_KINDS } from './command-schema.ts';
import { MATERIAL_NAMES } from './material-schema.ts';
import { type HeatEvent, HeatNetwork, type Part } from './network.ts';
import type { PartReading } from './part.ts';

export interface HeatInfo extends Readonly<HeatSettings> {
  /** The names that a command can use. */
  readonly parts: readonly string[];
  readonly materials: readonly string[];
  readonly commands: readonly string[];
}

/** What a command did, as JSON data. */
export interface HeatReply {
  /** s. */
  readonly time: number;
  /** The parts that the command named, or all of them for a bare `heat.state` or `heat.step`. */
  readonly parts: readonly PartReading[];
  /** Each gives its part by name. */
  readonly events: readonly EventOf<string>[];
  readonly ledger: Ledger;
  /** Only for `heat.info`. */
  readonly info?: HeatInfo;
}

type CommandOf<Kind> = Extract<CheckedCommand, { kind: Kind }>;

function reply(network: HeatNetwork, parts: Part[], events: HeatEvent[] = []): HeatReply {
  return {
    time: network.time,
    parts: parts.map((part) => part.toJSON()),
    events: events.map((event) => ({ ...event, part: event.part.name })),
    ledger: network.ledger(),
  };
}

function setPart(network: HeatNetwork, command: CommandOf<'heat.set'>): HeatReply {
  const part = network.part(command.part);
  // The reset goes first because it is the only change that can still be refused.
  const events = command.T === undefined ? [] : network.setTemperature(part, command.T);
  if (command.power !== undefined) part.power = command.power;
  if (command.area !== undefined) part.area = command.area;
  if (command.h !== undefined) part.h = command.h;
  if (command.ambient !== undefined) part.ambient = command.ambient;
  return reply(network, [part], events);
}

function takeSteps(network: HeatNetwork, { dt, steps }: CommandOf<'heat.step'>): HeatReply {
  const events = Array.from({ length: steps }, () => network.step(dt)).flat();
  return reply(network, network.parts, events);
}

function infoOf(network: HeatNetwork): HeatInfo {
  return {
    ambient: network.ambient,
    frictionToHeat: network.frictionToHeat,
    contactConductance: network.contactConductance,
    parts: network.parts.map((part) => part.name),
    materials: [...MATERIAL_NAMES],
    commands: [...COMMAND_KINDS],
  };
}

/** Checks a plain-data command, which may come straight from `JSON.parse`, and runs it. */
export function runHeatCommand(network: HeatNetwork, input: unknown): HeatReply {
  if (!(network instanceof HeatNetwork)) throw new TypeError('network must be a HeatNetwork');
  const command = check(COMMAND, input, 'command');
  switch (command.kind) {
    case 'heat.part.add': {
      const { kind: _kind, ...options } = command;
      return reply(network, [network.addPart(options)]);
    }
    case 'heat.set':
      return setPart(network, command);
    case 'heat.add': {
      const part = network.part(command.part);
      return reply(network, [part], network.add(part, command.joules));
    }
    case 'heat.join': {
      const link = network.join(command.a, command.b, command.G);
      return reply(network, [link.a, link.b]);
    }
    case 'heat.state':
      return reply(
        network,
        command.part === undefined ? network.parts : [network.part(command.part)],
      );
    case 'heat.info':
      return { ...reply(network, []), info: infoOf(network) };
    case 'heat.step':
      return takeSteps(network, command);
  }
}
