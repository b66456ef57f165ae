// Moves plain objects in and out of WGSL structs by their reflected layout.
import type { ShaderType } from './reflect.ts';

export const WORD_BYTES = 4;

export interface Codec {
  pack(value: unknown, words: Uint32Array, at: number): void;
  unpack(words: Uint32Array, at: number): unknown;
}

/** A mismatch between a shader's struct and the data that the game has for it. */
export class LayoutError extends Error {}

function scalarCodec(path: string, signed: boolean): Codec {
  return {
    pack(value, words, at) {
      if (value === undefined) throw new LayoutError(`the game supplies no value for ${path}`);
      if (typeof value !== 'number' || value !== (signed ? value | 0 : value >>> 0)) {
        throw new LayoutError(
          `${path} is ${signed ? 'i32' : 'u32'}, which cannot hold the game's value`,
        );
      }
      words[at] = value;
    },
    unpack: (words, at) => (signed ? words[at]! | 0 : words[at]!),
  };
}

function arrayCodec(type: Required<ShaderType>['list'], path: string): Codec {
  const element = codecFor(type.element, `${path}[]`);
  const stride = type.strideBytes / WORD_BYTES;
  return {
    pack(value, words, at) {
      if (!Array.isArray(value) || value.length !== type.count) {
        throw new LayoutError(`the game supplies no list of ${type.count} for ${path}`);
      }
      for (let index = 0; index < type.count; index++) {
        element.pack(value[index], words, at + index * stride);
      }
    },
    unpack: (words, at) =>
      Array.from({ length: type.count }, (_, index) => element.unpack(words, at + index * stride)),
  };
}

function structCodec(layout: Required<ShaderType>['members'], path: string): Codec {
  const members = layout.map((member) => ({
    name: member.name,
    offset: member.offset / WORD_BYTES,
    codec: codecFor(member.type, `${path}.${member.name}`),
  }));
  return {
    pack(value, words, at) {
      const record = value as Record<string, unknown> | undefined;
      for (const { name, offset, codec } of members) codec.pack(record?.[name], words, at + offset);
    },
    unpack: (words, at) =>
      Object.fromEntries(
        members.map(({ name, offset, codec }) => [name, codec.unpack(words, at + offset)]),
      ),
  };
}

export function codecFor(type: ShaderType, path: string = type.name): Codec {
  if (type.members) return structCodec(type.members, path);
  if (type.list) return arrayCodec(type.list, path);
  if (type.name === 'u32' || type.name === 'i32') return scalarCodec(path, type.name === 'i32');
  throw new LayoutError(
    `${path} is ${type.name}; only u32, i32 and arrays and structs of them are exact`,
  );
}
