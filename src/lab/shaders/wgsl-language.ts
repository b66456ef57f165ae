import { StreamLanguage, type StringStream } from '@codemirror/language';
import { clike } from '@codemirror/legacy-modes/mode/clike';

const KEYWORDS = `alias break case const const_assert continue continuing default discard else enable
  fn for if let loop override return struct switch var while`;
const TYPES = `array atomic bool f32 i32 u32 ptr vec2 vec3 vec4 vec2f vec3f vec4f vec2i vec3i vec4i
  vec2u vec3u vec4u texture_storage_2d texture_storage_2d_array`;
const ATOMS = 'true false storage workgroup private function uniform read write read_write';

function wordSet(words: string): Record<string, true> {
  return Object.fromEntries(words.split(/\s+/).map((word) => [word, true]));
}

/** Colours an attribute or an `#include`. */
function directive(stream: StringStream): string {
  stream.eatWhile(/\w/);
  return 'meta';
}

export const WGSL = StreamLanguage.define(
  clike({
    name: 'wgsl',
    keywords: wordSet(KEYWORDS),
    types: wordSet(TYPES),
    atoms: wordSet(ATOMS),
    blockKeywords: wordSet('else fn for if loop struct switch while'),
    number: /^(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[uifh]?/i,
    indentStatements: false,
    hooks: { '@': directive, '#': directive },
  }),
);
