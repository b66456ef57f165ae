// Fixed-point arithmetic.
//
// An amount is what a field stores: 24 fraction bits, from 0 to just under 4.
// A factor scales things, or is a position in texels: 15 fraction bits.
// A reading is an amount cut to 16 bits (14 of them fraction), so that it can be squared and summed.

const AMOUNT_ONE = 1u << 24u;
const AMOUNT_MAX = 4u * AMOUNT_ONE - 1u;
const FACTOR_ONE = 1u << 15u;
const FACTOR_MAX = 4u * FACTOR_ONE - 1u;
const READING_ONE = 1u << 14u;
const READING_MAX = 4u * READING_ONE - 1u;

fn toFactor(amount: u32) -> u32 {
  return amount >> 9u;
}

fn toAmount(factor: u32) -> u32 {
  return factor * (AMOUNT_ONE / FACTOR_ONE);
}

fn toReading(amount: u32) -> u32 {
  return amount >> 10u;
}

fn fromReading(reading: u32) -> u32 {
  return reading * (AMOUNT_ONE / READING_ONE);
}

// Rounds down, below zero too.
fn signedWholePart(factor: i32) -> i32 {
  return factor >> 15u;
}

fn wholePart(factor: u32) -> u32 {
  return factor >> 15u;
}

fn fractionPart(factor: u32) -> u32 {
  return factor & (FACTOR_ONE - 1u);
}

fn highHalf(word: u32) -> u32 {
  return word >> 16u;
}

fn lowHalf(word: u32) -> u32 {
  return word & 0xffffu;
}

// Two factors whose product is under 4.
fn times(first: u32, second: u32) -> u32 {
  return (first * second) >> 15u;
}

// Anything times a factor of up to FACTOR_MAX. Split, because the full product needs 43 bits.
fn scale(value: u32, factor: u32) -> u32 {
  return wholePart(value) * factor + times(fractionPart(value), factor);
}

// Between two factors of up to FACTOR_MAX, by a share of 0 to 1.
fn blend(start: u32, end: u32, share: u32) -> u32 {
  return (start * (FACTOR_ONE - share) + end * share) >> 15u;
}

// Smoothstep on a share of 0 to 1.
fn ease(share: u32) -> u32 {
  return times(times(share, share), 3u * FACTOR_ONE - 2u * share);
}

// Turns a wave of 0 to 1 into a factor that strays `depth` either side of 1.
fn swing(wave: u32, depth: u32) -> u32 {
  return blend(FACTOR_ONE - depth, FACTOR_ONE + depth, wave);
}

// How far `value` is above `limit`, or zero.
fn excess(value: u32, limit: u32) -> u32 {
  return value - min(value, limit);
}

// An amount as a share of one that is no smaller. Zero when the whole is too small to read.
fn shareOfWhole(part: u32, whole: u32) -> u32 {
  return toReading(part) * FACTOR_ONE / max(toReading(whole), 1u);
}

// Rounds a reading down to the 11 significant bits that a half float holds exactly.
// A float holds any reading exactly and has found its leading bit, so a mask does the rest.
fn toHalfPrecision(reading: u32) -> f32 {
  return bitcast<f32>(bitcast<u32>(f32(reading)) & 0xffffe000u);
}
