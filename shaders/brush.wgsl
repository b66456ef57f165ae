// One dab of a blade: it lays spread or lifts it, scrapes char, and damages crumb. One workgroup
// does the dab, each texel has one owner in it, and the blade is debited by what really moved.
#include "blade.wgsl"
#include "noise.wgsl"

struct Job {
  surface: u32,
  blade: u32,      // the surface of its ledger, which no other job of this op uses
  capacity: u32,   // the most that it holds, up to AMOUNT_MAX; more drops off as waste
  x: i32,          // its middle in texels; signed factors within ±256
  y: i32,
  reach: u32,      // its radius in whole texels, 1..32
  // Furrows are noise along a line across the stroke: a signed factor at texel (0, 0), and its steps.
  furrowAt: i32,
  furrowPerColumn: i32,
  furrowPerRow: i32,
  seed: u32,
  furrowDepth: u32, // factor, 0..1
  thickness: u32,  // what it leaves behind; reading
  flow: u32,       // the share of the way there that it goes; factor, 0..1
  // The rest are amounts, 0..1.
  tear: u32,       // damage where it drags spread
  crush: u32,      // damage wherever it touches
  lift: u32,       // browning scraped off
  liftFloor: u32,  // the browning that scraping stops at
  gouge: u32,      // damage to wholly pale crumb
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const LANES = 64u;
// The blade bears fully on all but the outer third of its disc.
const EDGE_STEEPNESS = 3u; // @slider 1..8 per radius
// A dab lays no more than this part of the load, so a stroke thins out as the blade empties.
const DABS_TO_EMPTY = 4u; // @slider 1..16 dabs
// Brings the mean of squared noise back to about 1.
const MEAN_ONE = 3u;
// Crumb is soft enough to gouge below this browning, and wholly so 0.5 below it.
const CRUST_FROM = FACTOR_ONE * 3u / 4u; // @slider 0..1.5 factor

var<workgroup> loadOnBlade: u32;
var<workgroup> laid: atomic<u32>;
var<workgroup> lifted: atomic<u32>;

fn contactAt(job: Job, x: i32, y: i32) -> u32 {
  let across = min(u32(abs(x * i32(FACTOR_ONE) - job.x)) / job.reach, FACTOR_ONE);
  let up = min(u32(abs(y * i32(FACTOR_ONE) - job.y)) / job.reach, FACTOR_ONE);
  let inside = excess(FACTOR_ONE, times(across, across) + times(up, up));
  return ease(min(inside * EDGE_STEEPNESS, FACTOR_ONE));
}

// Returns whether there was any spread to drag.
fn moveSpread(job: Job, texel: vec2u, contact: u32, furrow: u32, ration: u32) -> bool {
  let spread = toReading(load(texel, SPREAD));
  let wanted = min(scale(job.thickness, swing(furrow, job.furrowDepth)), READING_MAX);
  let pull = times(job.flow, contact);
  let gained = min(times(excess(wanted, spread), pull), times(ration, contact));
  let lost = times(excess(spread, wanted), pull);
  store(texel, SPREAD, fromReading(spread + gained - lost));
  atomicAdd(&laid, gained);
  atomicAdd(&lifted, lost);
  return spread + ration > 0u;
}

fn markCrumb(job: Job, texel: vec2u, contact: u32, furrow: u32, dragging: bool) {
  // Squared, so that an edge digs in along a few lines and skates over the rest.
  let bite = scale(times(furrow, furrow), MEAN_ONE * contact);
  let browning = load(texel, BROWNING);
  let paleness = min(2u * excess(CRUST_FROM, toFactor(browning)), FACTOR_ONE);
  let harm = job.crush + select(0u, job.tear, dragging) + scale(job.gouge, paleness);
  store(texel, BROWNING, browning - min(scale(job.lift, bite), excess(browning, job.liftFloor)));
  store(texel, DAMAGE, min(load(texel, DAMAGE) + scale(harm, bite), AMOUNT_ONE));
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  // Only the first lane touches the ledger, so that no barrier has to order texture access.
  if (id.x == 0u) {
    loadOnBlade = entry(job.blade, LOAD);
  }
  workgroupBarrier();
  let held = loadOnBlade;
  let side = 2u * job.reach + 1u;
  let ration = min(held / (side * side * DABS_TO_EMPTY), READING_MAX);
  let left = signedWholePart(job.x) - i32(job.reach);
  let bottom = signedWholePart(job.y) - i32(job.reach);

  for (var index = id.x; index < side * side; index += LANES) {
    let x = left + i32(index % side);
    let y = bottom + i32(index / side);
    // No food reaches the bottom row, which is where a ledger is kept.
    if (x < 0 || y < 1 || max(x, y) > i32(LAST_TEXEL)) {
      continue;
    }
    let texel = texelAt(job.surface, u32(x), u32(y));
    let contact = contactAt(job, x, y);
    if (contact == 0u || load(texel, MASK) == 0u) {
      continue;
    }
    let along = job.furrowAt + x * job.furrowPerColumn + y * job.furrowPerRow;
    let furrow = valueNoise(job.seed, bitcast<u32>(along), 0u);
    markCrumb(job, texel, contact, furrow, moveSpread(job, texel, contact, furrow, ration));
  }

  workgroupBarrier();
  if (id.x == 0u) {
    let carried = held + atomicLoad(&lifted) - atomicLoad(&laid);
    setEntry(job.blade, LOAD, min(carried, job.capacity));
    addWaste(job.blade, excess(carried, job.capacity));
  }
}
