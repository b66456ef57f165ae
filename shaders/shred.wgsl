// Lays one shred on a film. It is `breadth` texels across at each of `length` steps along an axis,
// so its mass is the same however it slants. Level and broad, it is a slab.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  alongY: u32,  // 1 if it lies more along y than along x
  start: u32,   // its first texel along that axis, 0..127
  side: i32,    // its lower edge there, in texels; a signed factor, 0..128
  slant: i32,   // how far that edge moves in a step; a signed factor, within ±1
  length: u32,  // texels, 0..128
  breadth: u32, // texels, 0..128
  depth: u32,   // reading
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    // Each of these wraps to a huge number on the near side of the shred.
    let along = select(id.x, y, job.alongY == 1u) - job.start;
    let edge = signedWholePart(job.side + i32(along) * job.slant);
    let across = u32(i32(select(y, id.x, job.alongY == 1u)) - edge);
    if ((along < job.length) & (across < job.breadth)) {
      let texel = tile + vec2u(id.x, y);
      store(texel, DEPTH, min(load(texel, DEPTH) + fromReading(job.depth), AMOUNT_MAX));
    }
  }
}
