// A 5×8 dot-matrix face, so that a sheet is lettered alike in Node and in a browser.

export const GLYPH_COLUMNS = 5;
export const GLYPH_ROWS = 8;

/** By characters. Two hex digits to a column, from the left; the lowest bit is the top dot. */
const FACE: Readonly<Record<string, string>> = {
  '0123456789': `
    3e5149453e 00427f4000 4261514946 2141454b31 1814127f10 2745454539 3c4a494930 0171090503
    3649494936 064949291e`,
  ABCDEFGHIJKLMNOPQRSTUVWXYZ: `
    7e1111117e 7f49494936 3e41414122 7f4141221c 7f49494941 7f09090901 3e4149497a 7f0808087f
    00417f4100 2040413f01 7f08142241 7f40404040 7f020c027f 7f0408107f 3e4141413e 7f09090906
    3e4151215e 7f09192946 4649494931 01017f0101 3f4040403f 1f2040201f 3f4038403f 6314081463
    0708700807 6151494543`,
  abcdefghijklmnopqrstuvwxyz: `
    2054545478 7f48444438 3844444420 384444487f 3854545418 087e090102 18a4a4a47c 7f08040478
    00447d4000 4080847d00 7f10284400 00417f4000 7c04180478 7c08040478 3844444438 fc24242418
    18242424fc 7c08040408 4854545420 043f444020 3c4040207c 1c2040201c 3c4030403c 4428102844
    1ca0a0a07c 4464544c44`,
  '.,-+_→↓': `
    0060600000 00a0600000 0808080808 08083e0808 8080808080 08082a1c08 10207f2010`,
};

function columnsOf(digits: string): number[] {
  return digits.match(/../g)!.map((pair) => Number.parseInt(pair, 16));
}

const GLYPHS = new Map(
  Object.entries(FACE).flatMap(([characters, table]) =>
    table
      .trim()
      .split(/\s+/)
      .map((digits, index) => [characters[index]!, columnsOf(digits)] as const),
  ),
);

/** A character that the face lacks is blank. */
export function hasDot(character: string, column: number, row: number): boolean {
  return (((GLYPHS.get(character)?.[column] ?? 0) >> row) & 1) === 1;
}
