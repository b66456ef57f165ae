// Steam swells each bubble in hot cheese. The fat runs off its dome, which therefore dries, and
// so browns, long before the flat cheese round it. A thin edge dries early too, into lace.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  swelling: u32, // the share that a small bubble grows by, where the heat is 1; factor, 0..0.25
  drying: u32,   // gained by a full blister there; amount, 0..1
  lace: u32,     // 1 ÷ the depth inside the mask at which cheese is no longer thin; factor, up to 64
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let texel = tile + vec2u(id.x, rowOf(id, step));
    let heat = toFactor(load(texel, HEAT));
    let before = load(texel, BLISTER);
    let lift = before + scale(min(before, AMOUNT_ONE - before), times(job.swelling, heat));
    let thin = excess(FACTOR_ONE, scale(job.lace, toFactor(load(texel, MASK))));
    let dried = scale(job.drying, times(max(toFactor(lift), thin), heat));
    store(texel, BLISTER, lift);
    store(texel, DRYNESS, min(load(texel, DRYNESS) + dried, AMOUNT_ONE));
  }
}
