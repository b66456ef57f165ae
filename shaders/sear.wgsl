// Builds the heat map of a piece on the grill, straight from the bed beneath it. The grate's bars
// pass on more than the gaps between them, and so leave their marks.
#include "surface.wgsl"
#include "placement.wgsl"
#include "noise.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  bed: u32,      // a surface that no job of this op writes
  placement: Placement,
  bars: u32,     // across the bed, 0..64
  onBar: u32,    // what reaches the food of the bed's heat; factors, 0..2
  inGap: u32,
  surround: u32, // heat that comes from all round, as under a lid; factor, 0..1
  flare: u32,    // the most heat that a flame adds where it licks; factor, 0..4
  seed: u32,     // where it licks
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// A bar's mark starts this far from the middle of a gap toward the middle of the bar.
const BAR_FROM = FACTOR_ONE / 2u; // @slider 0..0.9 factor
const BAR_STEEPNESS = 3u; // @slider 1..8 per half gap
const LICKS = 3u; // @slider 1..16 across the grid

// 1 on a bar and 0 in a gap, for a position on the bed in texels.
fn barAt(job: Job, bedX: i32) -> u32 {
  let across = (u32(clamp(bedX, 0, i32(LAST_TEXEL * FACTOR_ONE))) + FACTOR_ONE / 2u) / GRID_SIZE;
  let within = fractionPart(across * job.bars);
  let nearness = 2u * min(within, FACTOR_ONE - within);
  return ease(min(excess(nearness, BAR_FROM) * BAR_STEEPNESS, FACTOR_ONE));
}

fn heatFromBed(job: Job, bed: vec2u, x: u32, y: u32) -> u32 {
  let bedX = placedX(job.placement, x, y);
  let below = sampleBilinear(bed, ZONE, bedX, placedY(job.placement, x, y));
  return job.surround + scale(below, blend(job.inGap, job.onBar, barAt(job, bedX)));
}

fn addFlare(job: Job, tile: vec2u, id: vec3u) {
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    if (load(texel, MASK) > 0u) {
      let lick = ease(valueNoise(job.seed, centreOf(id.x) * LICKS, centreOf(y) * LICKS));
      let heat = toFactor(load(texel, HEAT)) + scale(job.flare, lick);
      store(texel, HEAT, toAmount(min(heat, FACTOR_MAX)));
    }
  }
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let bed = tileOf(job.bed);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    var heat = 0u;
    if (load(texel, MASK) > 0u) {
      heat = heatFromBed(job, bed, id.x, y);
    }
    store(texel, HEAT, toAmount(min(heat, FACTOR_MAX)));
  }
  // A pass of its own, because flares are rare and a software adapter skips loops but not branches.
  if (job.flare > 0u) {
    addFlare(job, tile, id);
  }
}
