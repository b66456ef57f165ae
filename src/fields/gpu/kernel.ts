import { GRID_SIZE } from '../layout.ts';
import { reflectShader, type ShaderVariable } from './reflect.ts';
import { originOf, ShaderError, type ShaderSource, type SourceLine } from './shader-source.ts';
import { type Codec, codecFor, LayoutError } from './struct-codec.ts';

/** Something that the backend binds wherever a shader declares a variable of its name. */
export interface Resource {
  readonly layout: Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>;
  readonly resource: GPUBindingResource;
}

export type Resources = Readonly<Record<string, Resource>>;

export interface ListLayout {
  readonly codec: Codec;
  readonly strideBytes: number;
  readonly binding: number;
  readonly origin: SourceLine;
}

/** A shader ready to dispatch. All that is known of its layout was reflected from its text. */
export interface Kernel {
  readonly name: string;
  readonly source: ShaderSource;
  readonly pipeline: GPUComputePipeline;
  readonly bindGroup: GPUBindGroup;
  readonly jobs: ListLayout;
  readonly results: ListLayout | undefined;
  /** Workgroups across and up for one job. */
  readonly workgroups: readonly [number, number];
}

/** Where a word is first declared, for errors that the compiler did not place. */
function declarationOf(source: ShaderSource, pattern: string): SourceLine {
  const declaration = new RegExp(pattern);
  return originOf(source, source.code.split('\n').findIndex((line) => declaration.test(line)) + 1);
}

function variableOrigin(source: ShaderSource, { name }: ShaderVariable): SourceLine {
  return declarationOf(source, `@binding.*\\b${name}\\s*:`);
}

async function checkedModule(
  device: GPUDevice,
  label: string,
  source: ShaderSource,
): Promise<GPUShaderModule> {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ label, code: source.code });
  const [{ messages }] = await Promise.all([module.getCompilationInfo(), device.popErrorScope()]);
  const error = messages.find((message) => message.type === 'error');
  if (error) throw new ShaderError(originOf(source, error.lineNum), error.message);
  return module;
}

function listLayout(source: ShaderSource, variable: ShaderVariable): ListLayout {
  const { list } = variable.type;
  if (!list || list.count > 0) {
    throw new ShaderError(
      variableOrigin(source, variable),
      `${variable.name} must be an array with no fixed length`,
    );
  }
  const origin = declarationOf(source, `struct\\s+${list.element.name}\\b`);
  try {
    return {
      codec: codecFor(list.element),
      strideBytes: list.strideBytes,
      binding: variable.binding,
      origin,
    };
  } catch (error) {
    throw error instanceof LayoutError ? new ShaderError(origin, error.message) : error;
  }
}

/** A two-dimensional workgroup is tiled over the grid. A one-dimensional one does a whole job. */
function workgroupsPerJob(source: ShaderSource, size: readonly string[]): [number, number] {
  const [width = NaN, height, depth = 1] = size.map((text) => Number.parseInt(text));
  if (height === undefined) return [1, 1];
  if (GRID_SIZE % width !== 0 || GRID_SIZE % height !== 0 || depth !== 1) {
    throw new ShaderError(
      declarationOf(source, '@workgroup_size'),
      `the workgroup size must be one number, or two plain numbers that divide ${GRID_SIZE}`,
    );
  }
  return [GRID_SIZE / width, GRID_SIZE / height];
}

function resourceFor(
  source: ShaderSource,
  variable: ShaderVariable,
  resources: Resources,
): Resource {
  const resource = resources[variable.name];
  if (resource && variable.group === 0) return resource;
  const offered = Object.keys(resources).join(', ');
  throw new ShaderError(
    variableOrigin(source, variable),
    `nothing is bound as "${variable.name}" in group ${variable.group}; group 0 offers ${offered}`,
  );
}

/** Rejects with a ShaderError that names the file and line at fault. */
export async function compileKernel(
  device: GPUDevice,
  name: string,
  source: ShaderSource,
  resources: Resources,
): Promise<Kernel> {
  const module = await checkedModule(device, name, source);
  const { variables, workgroupSize } = await reflectShader(source.code);
  const jobs = variables.find((variable) => variable.name === 'jobs');
  const results = variables.find((variable) => variable.name === 'results');
  const entryOrigin = declarationOf(source, '@compute');
  const bound = variables.map((variable) => ({
    binding: variable.binding,
    ...resourceFor(source, variable, resources),
  }));
  if (!workgroupSize || !jobs) {
    throw new ShaderError(entryOrigin, 'a kernel needs a @compute function and a "jobs" binding');
  }
  const layouts = {
    jobs: listLayout(source, jobs),
    results: results && listLayout(source, results),
    workgroups: results ? ([1, 1] as const) : workgroupsPerJob(source, workgroupSize),
  };

  device.pushErrorScope('validation');
  const layout = device.createBindGroupLayout({
    entries: bound.map(({ binding, layout: kind }) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      ...kind,
    })),
  });
  const bindGroup = device.createBindGroup({
    layout,
    entries: bound.map(({ binding, resource }) => ({ binding, resource })),
  });
  const pipelineLayout = device.createPipelineLayout({ bindGroupLayouts: [layout] });
  const refusal = await device.popErrorScope();
  if (refusal) throw new ShaderError(entryOrigin, refusal.message);

  const pipeline = await device
    .createComputePipelineAsync({ label: name, layout: pipelineLayout, compute: { module } })
    .catch((error: Error) => Promise.reject(new ShaderError(entryOrigin, error.message)));
  return { name, source, pipeline, bindGroup, ...layouts };
}
