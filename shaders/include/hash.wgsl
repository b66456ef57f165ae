// A bijection on 32-bit words that leaves zero at zero.
fn scramble(word: u32) -> u32 {
  var mixed = (word ^ (word >> 16u)) * 0x7feb352du;
  mixed = (mixed ^ (mixed >> 15u)) * 0x846ca68bu;
  return mixed ^ (mixed >> 16u);
}
