// The GPU's half of the budget: WGSL in which every loop pays for each turn, and can be called off.
import { type Token, WgslScanner } from 'wgsl_reflect';

import { originOf, type SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import type { MeteredKernel } from './metering.ts';

/** The name of the word in which a loop that has overrun leaves its number. */
export const OVERRUN = 'lab_overrun';

/** In operations. Invocations run side by side, so this bounds a job's time as well. */
const MOST_WORK_IN_AN_INVOCATION = 1 << 21;
/** Most invocations end before their first look, and so never touch that word. */
const WORK_BETWEEN_LOOKS = 1 << 12;
const LOOP_WORDS = ['for', 'while', 'loop'];

const guardAt = (binding: number): string => `
@group(0) @binding(${binding}) var<storage, read_write> ${OVERRUN}: atomic<u32>;
var<private> lab_work: u32 = 0u;
var<private> lab_next_look: u32 = ${WORK_BETWEEN_LOOKS}u;

fn lab_must_leave(cost: u32, number: u32) -> bool {
  lab_work += cost;
  if (lab_work < lab_next_look) { return false; }
  if (atomicLoad(&${OVERRUN}) != 0u) { return true; }
  if (lab_work > ${MOST_WORK_IN_AN_INVOCATION}u) {
    atomicStore(&${OVERRUN}, number);
    return true;
  }
  lab_next_look = lab_work + ${WORK_BETWEEN_LOOKS}u;
  return false;
}`;

/** A function's loop is there once for each call, and is charged at the dearest. */
function costAt({ loops, turnCosts }: MeteredKernel, { file, line }: SourceLine): number {
  const isThere = (loop: SourceLine): boolean => loop.file === file && loop.line === line;
  return Math.max(1, ...loops.map((loop, at) => (isThere(loop) ? (turnCosts[at] ?? 1) : 1)));
}

/**
 * Lines keep their numbers. It is made from the tokens that our compiler read, so the driver can
 * find no loop where that saw a comment.
 */
export function guardedWgsl(
  kernel: MeteredKernel,
  binding: number,
  numberOf: (loop: SourceLine) => number,
): string {
  const { wgsl, trace } = kernel;
  const pieces: string[] = [];
  /** The `->` or the loop's word that the next brace belongs to. */
  let header: Token | undefined;
  let depth = 0;
  let returnType = '';
  /** A function may end in a loop that only a `return` used to leave. */
  let needsReturn = false;
  let position = 0;
  for (const token of new WgslScanner(wgsl).scanTokens()) {
    const { lexeme, start, end } = token;
    if (lexeme === '') continue;
    pieces.push(wgsl.slice(position, start).replaceAll(/[^\n]/g, ' '));
    position = end;
    if (lexeme === '}' && --depth === 0) {
      if (returnType && needsReturn) pieces.push(`return ${returnType}();`);
      [returnType, needsReturn] = ['', false];
    }
    if (header?.lexeme === '->' && lexeme !== '{') returnType += lexeme;
    pieces.push(lexeme);
    needsReturn ||= lexeme === 'loop';
    if (lexeme === '->' || LOOP_WORDS.includes(lexeme)) header = token;
    if (lexeme !== '{') continue;
    depth++;
    if (header && header.lexeme !== '->') {
      const loop = originOf(trace.source, header.line);
      pieces.push(`if (lab_must_leave(${costAt(kernel, loop)}u, ${numberOf(loop)}u)) { break; }`);
    }
    header = undefined;
  }
  return pieces.join('') + guardAt(binding);
}
