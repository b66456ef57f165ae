// A kernel round a few lines, for tests that spell out what they expect.
import { compileText, TRIAL } from './run-program.ts';

export const INVOCATIONS = 8;
export const LINES_BEFORE = { globals: 4, body: 9 };

/** `body` has `x`, its invocation's number, and sets `result`. `first` and `second` are the job's. */
export function smallKernel(body: string, globals = ''): string {
  return `struct Job { first: u32, second: u32 }
@group(0) @binding(0) var fields: texture_storage_2d_array<r32uint, read_write>;
@group(0) @binding(1) var<storage, read> jobs: array<Job>;
@group(0) @binding(2) var display: texture_storage_2d<rgba16float, write>;
${globals}
@compute @workgroup_size(${INVOCATIONS})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let x = id.x; let first = jobs[id.z].first; let second = jobs[id.z].second;
  var result = 0u;
  ${body}
  textureStore(fields, vec2u(x, 0u), 0u, vec4u(result));
}`;
}

/** Each invocation's `result`, after a run on an empty surface. */
export async function resultsOf(backend, text: string, [first, second] = [0, 0], others = {}) {
  backend.run({ kernel: 'clear', jobs: [{ surface: 0 }] });
  backend.kernels.set(TRIAL, await backend.build(compileText(text)));
  backend.run({ kernel: TRIAL, jobs: [{ first: first >>> 0, second: second >>> 0, ...others }] });
  const [words] = await backend.read([0]);
  return [...words.subarray(0, INVOCATIONS)];
}
