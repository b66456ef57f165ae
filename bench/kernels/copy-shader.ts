// A kernel's limit: a shader that makes the same loads and stores, and works nothing out.
import type { CompiledKernel } from '../../src/engine/fields/kernels/compiled-kernel.ts';
import { type FieldName, GRID_SIZE } from '../../src/engine/fields/layout.ts';
import type { Traffic } from './traffic.ts';

const LANES = 64;
const WORKGROUP_ROWS = 2;
const DISPLAY_BINDING =
  '@group(0) @binding(2) var display: texture_storage_2d<rgba16float, write>;';

const PREAMBLE = `#include "surface.wgsl"
struct Job { surface: u32, spare: u32 }
@group(0) @binding(1) var<storage, read> jobs: array<Job>;`;

/** Every load feeds `word`, and `word` every store, so that a compiler can drop none of them. */
function loads({ reads, spareReads }: Traffic): string {
  const from = (surface: string, field: FieldName): string =>
    `word |= load(texelAt(job.${surface}, x, y), ${field.toUpperCase()});`;
  return [
    ...reads.map((field) => from('surface', field)),
    ...spareReads.map((field) => from('spare', field)),
  ].join('\n');
}

/** Moves the bytes of the texel at `x` and `y`. */
function texelCopy(traffic: Traffic): string {
  const { writes, writesDisplay } = traffic;
  return `let texel = texelAt(job.surface, x, y);
  // Not zero, or a kernel that follows could find a cold texel and skip it.
  var word = AMOUNT_ONE / 2u;
  ${loads(traffic)}
  ${writes.map((field) => `store(texel, ${field.toUpperCase()}, word);`).join('\n')}
  ${writesDisplay ? 'textureStore(display, texel, vec4f(f32(word & 0x3ffu)));' : ''}`;
}

/** A copy in strips is dispatched as its kernel is. */
function perTexelShader(traffic: Traffic, kernel: CompiledKernel, stripRows: number): string {
  const [across, up] = kernel.workgroups;
  const workgroupSize =
    stripRows > 1 ? [GRID_SIZE / across, GRID_SIZE / (up * stripRows)] : [LANES, WORKGROUP_ROWS];
  const rows = Math.ceil(traffic.texels / GRID_SIZE);
  const texel = `if (y < ${rows}u) { ${texelCopy(traffic)} }`;
  return `${PREAMBLE}
${traffic.writesDisplay ? DISPLAY_BINDING : ''}
const STRIP_ROWS = ${stripRows}u;

@compute @workgroup_size(${workgroupSize.join(', ')})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let x = id.x;
  ${stripRows > 1 ? `for (var step = 0u; step < STRIP_ROWS; step++)` : 'let step = 0u;'} {
    let y = id.y * STRIP_ROWS + step;
    ${rows < GRID_SIZE ? texel : texelCopy(traffic)}
  }
}`;
}

/** For a step that gives a whole job to one workgroup. */
function oneWorkgroupShader(traffic: Traffic): string {
  return `${PREAMBLE}
${traffic.writesDisplay ? DISPLAY_BINDING : ''}

@compute @workgroup_size(${Math.min(Math.max(traffic.texels, 1), LANES)})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
  let job = jobs[group.z];
  for (var index = id.x; index < ${traffic.texels}u; index += ${LANES}u) {
    let x = index % GRID_SIZE;
    let y = index / GRID_SIZE;
    ${texelCopy(traffic)}
  }
}`;
}

function reductionShader(traffic: Traffic, resultWords: number): string {
  return `${PREAMBLE}
struct Result { words: array<u32, ${resultWords}> }
@group(0) @binding(2) var<storage, read_write> results: array<Result>;

@compute @workgroup_size(${LANES})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
  let job = jobs[group.z];
  var word = 0u;
  for (var y = 0u; y < GRID_SIZE; y++) {
    for (var x = id.x; x < GRID_SIZE; x += ${LANES}u) {
      ${loads(traffic)}
    }
  }
  // Every lane stores, even where that is a race, or its loads could be dropped.
  for (var at = id.x; at < ${Math.max(resultWords, LANES)}u; at += ${LANES}u) {
    results[group.z].words[at % ${resultWords}u] = word;
  }
}`;
}

export function isPerTexel({ workgroups: [across, up] }: CompiledKernel): boolean {
  return across * up > 1;
}

/** How many texels the kernel gives to one invocation, if it is one that tiles the grid. */
export function stripRowsOf(kernel: CompiledKernel): number {
  return isPerTexel(kernel) ? GRID_SIZE / (kernel.workgroups[1] * WORKGROUP_ROWS) : 1;
}

export function copyShader(traffic: Traffic, kernel: CompiledKernel, stripRows = 1): string {
  if (kernel.results) return reductionShader(traffic, kernel.results.words);
  return isPerTexel(kernel)
    ? perTexelShader(traffic, kernel, stripRows)
    : oneWorkgroupShader(traffic);
}
