import { BufferGeometry } from 'three/webgpu';

import type { Triple } from '../modelling/parts.ts';
import { skin, type Vertex } from '../modelling/vertices.ts';
import type { Member, Serration } from './design.ts';
import { type Section, sectionsOf } from './sections.ts';

const BLADE_SQUARENESS = 6;
/** The share of a blade's thickness that is left at its cutting edge. */
const EDGE_THICKNESS = 0.1;

/** How far the scallop between two teeth bites into the edge at `x`. */
function bite(serration: Serration | undefined, x: number): number {
  if (!serration || x < serration.from || x > serration.to) return 0;
  return serration.depth * Math.abs(Math.sin((Math.PI * (x - serration.from)) / serration.pitch));
}

/** A point on a cross-section: a superellipse, ground toward +z and sagging by the dish. */
function ringPoint(member: Member, section: Section, widest: number, angle: number): Triple {
  const { grind, dish = 0, squareness = grind ? BLADE_SQUARENESS : 2 } = member;
  const { x, width, thickness, lift, offset } = section;
  const across = Math.cos(angle);
  const fromEdge = (1 - across) / 2;
  const unground = grind ? Math.min(EDGE_THICKNESS + fromEdge / grind, 1) : 1;
  const fullness = (1 - Math.abs(across) ** squareness) ** (1 / squareness);
  const height = (Math.sign(Math.sin(angle)) * fullness * unground + 1) * (thickness / 2);
  const sag = (width / widest) ** 2 * (1 - across ** 2);
  const bitten = bite(member.serration, x) * Math.max(across, 0);
  return [x, lift + height + dish * (1 - sag), offset + (across * width) / 2 - bitten];
}

/** Skins a member's sections. */
export function sweep(member: Member, ringPoints: number): BufferGeometry {
  const sections = sectionsOf(member);
  const widest = Math.max(...sections.map(({ width }) => width));
  const angles = Array.from({ length: ringPoints }, (_, at) => (2 * Math.PI * at) / ringPoints);
  const ring = (section: Section): Vertex[] =>
    angles.map((angle) => ({ position: ringPoint(member, section, widest, angle) }));
  return skin(sections.map(ring));
}
