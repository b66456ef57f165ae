// A kernel's limit: a shader that makes the same loads and stores, and works nothing out.
import type { Kernel } from '../../src/fields/gpu/kernel.ts';
import { WORD_BYTES } from '../../src/fields/gpu/struct-codec.ts';
import { type FieldName, GRID_SIZE } from '../../src/fields/layout.ts';
import type { Traffic } from './traffic.ts';

const REDUCTION_LANES = 64;

const PREAMBLE = `#include "surface.wgsl"
struct Job { surface: u32, spare: u32 }
@group(0) @binding(1) var<storage, read> jobs: array<Job>;`;

/** Every load feeds `word`, and `word` every store, so that a compiler can drop none of them. */
function loads({ reads, spareReads }: Traffic, x: string, y: string): string {
  const from = (surface: string, field: FieldName): string =>
    `word |= load(texelAt(job.${surface}, ${x}, ${y}), ${field.toUpperCase()});`;
  return [
    ...reads.map((field) => from('surface', field)),
    ...spareReads.map((field) => from('spare', field)),
  ].join('\n');
}

function stepShader(traffic: Traffic, [across, up]: Kernel['workgroups']): string {
  const { writes, writesDisplay, rows } = traffic;
  return `${PREAMBLE}
${writesDisplay ? '@group(0) @binding(2) var display: texture_storage_2d<rgba16float, write>;' : ''}

@compute @workgroup_size(${GRID_SIZE / across}, ${GRID_SIZE / up})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
  ${rows < GRID_SIZE ? `if (id.y >= ${rows}u) { return; }` : ''}
  let job = jobs[group.z];
  let texel = texelAt(job.surface, id.x, id.y);
  // Not zero, or a kernel that follows could find a cold texel and skip it.
  var word = AMOUNT_ONE / 2u;
  ${loads(traffic, 'id.x', 'id.y')}
  ${writes.map((field) => `store(texel, ${field.toUpperCase()}, word);`).join('\n')}
  ${writesDisplay ? 'textureStore(display, texel, vec4f(f32(word & 0x3ffu)));' : ''}
}`;
}

function reductionShader(traffic: Traffic, resultWords: number): string {
  return `${PREAMBLE}
struct Result { words: array<u32, ${resultWords}> }
@group(0) @binding(2) var<storage, read_write> results: array<Result>;

@compute @workgroup_size(${REDUCTION_LANES})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
  let job = jobs[group.z];
  var word = 0u;
  for (var y = 0u; y < GRID_SIZE; y++) {
    for (var x = id.x; x < GRID_SIZE; x += ${REDUCTION_LANES}u) {
      ${loads(traffic, 'x', 'y')}
    }
  }
  // Every lane stores, even where that is a race, or its loads could be dropped.
  for (var at = id.x; at < ${Math.max(resultWords, REDUCTION_LANES)}u; at += ${REDUCTION_LANES}u) {
    results[group.z].words[at % ${resultWords}u] = word;
  }
}`;
}

export function copyShader(traffic: Traffic, { results, workgroups }: Kernel): string {
  return results
    ? reductionShader(traffic, results.strideBytes / WORD_BYTES)
    : stepShader(traffic, workgroups);
}
