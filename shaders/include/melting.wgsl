// Spread melts into crumb, until the crumb is full. `melting` and `capacity` are readings.
#include "surface.wgsl"

fn meltAt(texel: vec2u, melting: u32, capacity: u32) {
  let spread = toReading(load(texel, SPREAD));
  let soaked = toReading(load(texel, SOAKED));
  let melted = min(min(spread, melting), excess(capacity, soaked));
  store(texel, SPREAD, fromReading(spread - melted));
  store(texel, SOAKED, fromReading(soaked + melted));
}
