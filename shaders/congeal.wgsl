// A film sets from the hot side through, and ever more slowly as what has set keeps the heat off
// the rest. So its thin edge is firm first, and its deep middle last.
#include "surface.wgsl"

struct Job {
  surface: u32,
  face: u32,       // whose heat map it takes: a surface that no job of this op writes
  setting: u32,    // the depth that sets on bare metal where the heat is 1; amount, 0..1
  insulation: u32, // the share of that pace lost for each unit of depth that has set; factor, up to 64
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// However much has set, this share of the pace is left.
const SLOWEST = FACTOR_ONE / 4u; // @slider 0..1 factor

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let texel = texelAt(job.surface, id.x, id.y);
  let firm = load(texel, FIRM);
  let mapped = toFactor(load(texelAt(job.face, id.x, id.y), HEAT));
  // The wet mark round a film lies beyond its face, and has no map.
  let heat = select(mapped, FACTOR_ONE, mapped == 0u);
  let pace = max(excess(FACTOR_ONE, scale(job.insulation, toFactor(firm))), SLOWEST);
  let gain = scale(job.setting, times(heat, pace));
  store(texel, FIRM, min(firm + gain, min(load(texel, DEPTH), AMOUNT_ONE)));
}
