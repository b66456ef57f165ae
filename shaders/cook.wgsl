// The one cooking step: heat dries a texel, and the drier it is the faster it browns.
#include "surface.wgsl"

struct Job {
  surface: u32,
  ticks: u32,    // a run of ticks gives the same bits as that many runs of one
  drying: u32,   // gained in a tick where the heat is 1; amount
  browning: u32, // the same, once dry; amount
  wetPace: u32,  // share of that pace at which a wet texel browns; factor, 0..1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let texel = texelAt(job.surface, id.x, id.y);
  let heat = toFactor(load(texel, HEAT));
  if (heat == 0u || job.ticks == 0u) {
    return;
  }
  let dryingStep = scale(job.drying, heat);
  let browningStep = scale(job.browning, heat);
  var dryness = load(texel, DRYNESS);
  var browning = load(texel, BROWNING);
  // Tested at the bottom, so that the usual run of one tick goes round only once.
  var ticksLeft = job.ticks;
  loop {
    dryness = min(dryness + dryingStep, AMOUNT_ONE);
    let dry = toFactor(dryness);
    let pace = blend(job.wetPace, FACTOR_ONE, times(dry, dry));
    browning = min(browning + scale(browningStep, pace), AMOUNT_MAX);
    continuing {
      ticksLeft--;
      break if ticksLeft == 0u;
    }
  }
  store(texel, DRYNESS, dryness);
  store(texel, BROWNING, browning);
}
