// A kernel that declares STRIP_ROWS gives each invocation that many texels of a column, and not
// one. The job is then loaded once for them all, and so is whatever depends on the column alone.

const STRIP_ROWS = 32u;

// The row of a strip's texel, counted from its bottom.
fn rowOf(id: vec3u, step: u32) -> u32 {
  return id.y * STRIP_ROWS + step;
}
