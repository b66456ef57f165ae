// Packs the fields that can be seen into a filterable texture, which three.js samples directly.
#include "surface.wgsl"

struct Job {
  surface: u32,
  red: u32,   // the fields shown first and second: for most foods, BROWNING and SOAKED
  green: u32,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;
@group(0) @binding(2) var display: texture_storage_2d<rgba16float, write>;

// Exact at every step, so that no driver has any rounding to do.
fn channel(texel: vec2u, field: u32) -> f32 {
  return toHalfPrecision(toReading(load(texel, field))) * (1.0 / f32(READING_ONE));
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let texel = texelAt(job.surface, id.x, id.y);
  let red = channel(texel, job.red);
  let green = channel(texel, job.green);
  let spread = channel(texel, SPREAD);
  let damage = channel(texel, DAMAGE);
  textureStore(display, texel, vec4f(red, green, spread, damage));
}
