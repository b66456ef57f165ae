// The one cooking step: heat dries a texel, and the drier it is the faster it browns.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  ticks: u32,    // a run of ticks gives the same bits as that many runs of one
  drying: u32,   // gained in a tick where the heat is 1; amount
  browning: u32, // the same, once dry; amount
  wetPace: u32,  // share of that pace at which a wet texel browns; factor, 0..1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

struct Food {
  dryness: u32,
  browning: u32,
}

fn foodAt(texel: vec2u) -> Food {
  return Food(load(texel, DRYNESS), load(texel, BROWNING));
}

fn storeFood(texel: vec2u, food: Food) {
  store(texel, DRYNESS, food.dryness);
  store(texel, BROWNING, food.browning);
}

// What a tick would add to dry food at this texel.
fn gainsAt(job: Job, texel: vec2u) -> Food {
  let heat = toFactor(load(texel, HEAT));
  return Food(scale(job.drying, heat), scale(job.browning, heat));
}

fn afterTick(job: Job, gains: Food, food: Food) -> Food {
  let dryness = min(food.dryness + gains.dryness, AMOUNT_ONE);
  let dry = toFactor(dryness);
  let dryShare = times(dry, dry);
  let pace = dryShare + times(job.wetPace, FACTOR_ONE - dryShare);
  return Food(dryness, min(food.browning + scale(gains.browning, pace), AMOUNT_MAX));
}

// Small workgroups, so that even one slice is shared evenly among a processor's cores.
@compute @workgroup_size(32, 1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  // The game runs one tick at a time, which is quicker with no loop inside the strip's.
  if (job.ticks == 1u) {
    for (var step = 0u; step < STRIP_ROWS; step++) {
      let texel = tile + vec2u(id.x, rowOf(id, step));
      storeFood(texel, afterTick(job, gainsAt(job, texel), foodAt(texel)));
    }
  } else {
    for (var step = 0u; step < STRIP_ROWS; step++) {
      let texel = tile + vec2u(id.x, rowOf(id, step));
      let gains = gainsAt(job, texel);
      var food = foodAt(texel);
      for (var tick = 0u; tick < job.ticks; tick++) {
        food = afterTick(job, gains, food);
      }
      storeFood(texel, food);
    }
  }
}
