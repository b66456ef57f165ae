/** A bijection on 32-bit words that leaves zero at zero. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Not cryptographic: it is here to notice accidents. */
export function hashText(text: string, seed = 1): number {
  let hash = scramble(seed);
  for (let index = 0; index < text.length; index++) {
    hash = scramble(hash + text.charCodeAt(index) + 1);
  }
  return hash;
}

export function hexWord(word: number): string {
  return word.toString(16).padStart(8, '0');
}
