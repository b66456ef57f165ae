// The published surface of `toastsim/fire`. Everything here is a promise to outside programs.
import '../engine/library/host-types.ts';

export type { FireEdge } from './api/edge.ts';
export { FireNetwork } from './api/network.ts';
export type { FireNode, FireNodeReading } from './api/node.ts';
export type { FireEvent, FireNetworkOptions, FireNodeOptions } from './api/options.ts';
export { PERMEABILITY } from './api/schemas.ts';
export type { FireSettings } from './settings.ts';
export type { Explanation, Hop } from './state.ts';
