// Totals of one field over the masked texels of a rectangle. One workgroup reduces one job.
#include "surface.wgsl"
#include "patch.wgsl"

struct Job {
  surface: u32,
  field: u32,
  threshold: u32, // amount
  left: u32,      // the rectangle in texels; `right` and `top` are just outside it
  bottom: u32,
  right: u32,
  top: u32,
}

// In readings: 16 bits, and 14 more for a sum over the grid. Squares are summed in halves.
struct Totals {
  count: u32,
  reaching: u32, // texels at or above the threshold
  sum: u32,
  squaresHigh: u32,
  squaresLow: u32,
  lowest: u32,
  highest: u32,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;
@group(0) @binding(2) var<storage, read_write> results: array<Totals>;

const NO_TOTALS = Totals(0u, 0u, 0u, 0u, 0u, 0xffffu, 0u);

// Workgroup memory starts as zeros, so the lowest reading is kept as its complement.
struct SharedTotals {
  count: atomic<u32>,
  reaching: atomic<u32>,
  sum: atomic<u32>,
  squaresHigh: atomic<u32>,
  squaresLow: atomic<u32>,
  notLowest: atomic<u32>,
  highest: atomic<u32>,
}

var<workgroup> whole: SharedTotals;

fn merge(first: Totals, second: Totals) -> Totals {
  return Totals(
    first.count + second.count,
    first.reaching + second.reaching,
    first.sum + second.sum,
    first.squaresHigh + second.squaresHigh,
    first.squaresLow + second.squaresLow,
    min(first.lowest, second.lowest),
    max(first.highest, second.highest),
  );
}

// With no branch, which would make four lanes choose between old and new for each total.
fn totalsOf(amount: u32, threshold: u32, counts: bool) -> Totals {
  let reading = select(0u, toReading(amount), counts);
  let square = reading * reading;
  let reaching = counts & (amount >= threshold);
  let lowest = select(NO_TOTALS.lowest, reading, counts);
  return Totals(u32(counts), u32(reaching), reading, highHalf(square), lowHalf(square), lowest, reading);
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  var totals = NO_TOTALS;
  for (var y = job.bottom + id.x / LANES_ACROSS; y < job.top; y += LANES / LANES_ACROSS) {
    for (var first = job.left / LANES_ACROSS * LANES_ACROSS; first < job.right; first += LANES_ACROSS) {
      let x = first + id.x % LANES_ACROSS;
      let texel = tile + vec2u(x, y);
      let counts = (x >= job.left) & (x < job.right) & (load(texel, MASK) > 0u);
      totals = merge(totals, totalsOf(load(texel, job.field), job.threshold, counts));
    }
  }

  atomicAdd(&whole.count, totals.count);
  atomicAdd(&whole.reaching, totals.reaching);
  atomicAdd(&whole.sum, totals.sum);
  atomicAdd(&whole.squaresHigh, totals.squaresHigh);
  atomicAdd(&whole.squaresLow, totals.squaresLow);
  atomicMax(&whole.notLowest, ~totals.lowest);
  atomicMax(&whole.highest, totals.highest);
  workgroupBarrier();
  if (id.x == 0u) {
    results[id.z] = Totals(
      atomicLoad(&whole.count),
      atomicLoad(&whole.reaching),
      atomicLoad(&whole.sum),
      atomicLoad(&whole.squaresHigh),
      atomicLoad(&whole.squaresLow),
      ~atomicLoad(&whole.notLowest),
      atomicLoad(&whole.highest),
    );
  }
}
