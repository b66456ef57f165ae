// A shader's layout, as plain data. The built game has this worked out beforehand for its own
// shaders, and fetches the parser only for an edited one: see app/build/shader-layouts.ts.
import { type ArrayInfo, type StructInfo, type TypeInfo, WgslReflect } from 'wgsl_reflect';

export interface ShaderType {
  readonly name: string;
  /** Of a struct. Offsets are in bytes. */
  readonly members?: readonly { name: string; offset: number; type: ShaderType }[];
  /** Of an array. With no fixed length, its count is 0. */
  readonly list?: {
    readonly element: ShaderType;
    readonly count: number;
    readonly strideBytes: number;
  };
}

export interface ShaderVariable {
  readonly name: string;
  readonly group: number;
  readonly binding: number;
  readonly type: ShaderType;
}

export interface ShaderLayout {
  readonly variables: readonly ShaderVariable[];
  /** As it is written, or null with no `@compute` function. */
  readonly workgroupSize: readonly string[] | null;
}

function plainType(type: TypeInfo): ShaderType {
  if (type.isArray) {
    const { format, count, stride } = type as ArrayInfo;
    return { name: type.name, list: { element: plainType(format), count, strideBytes: stride } };
  }
  if (!type.isStruct) return { name: type.name };
  const members = (type as StructInfo).members.map((member) => ({
    name: member.name,
    offset: member.offset,
    type: plainType(member.type),
  }));
  return { name: type.name, members };
}

export async function reflectShader(code: string): Promise<ShaderLayout> {
  const reflection = new WgslReflect(code);
  const [entry] = reflection.entry.compute;
  const size = entry?.attributes?.find(({ name }) => name === 'workgroup_size')?.value ?? [];
  return {
    variables: reflection
      .getBindGroups()
      .flat()
      .map(({ name, group, binding, type }) => ({ name, group, binding, type: plainType(type) })),
    workgroupSize: entry ? [size].flat() : null,
  };
}
