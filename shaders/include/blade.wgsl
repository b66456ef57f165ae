// A blade's ledger: three words of a surface of its own. They count mass in
// readings summed over texels, so slice + blade + waste is exactly what was dipped.
#include "surface.wgsl"

fn entry(blade: u32, column: u32) -> u32 {
  return load(texelAt(blade, column, 0u), LEDGER);
}

fn setEntry(blade: u32, column: u32, mass: u32) {
  store(texelAt(blade, column, 0u), LEDGER, mass);
}

fn addWaste(blade: u32, mass: u32) {
  let low = entry(blade, WASTE_LOW) + mass;
  setEntry(blade, WASTE_LOW, lowHalf(low));
  setEntry(blade, WASTE_HIGH, min(entry(blade, WASTE_HIGH) + highHalf(low), AMOUNT_MAX));
}
