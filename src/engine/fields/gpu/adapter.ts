export interface AdapterDescription {
  readonly name: string;
  /** A CPU pretending to be a GPU: right to the bit, but slower than the mirror. */
  readonly software: boolean;
}

export interface Gpu {
  readonly device: GPUDevice;
  readonly adapter: AdapterDescription;
}

/** A sleeping GPU wakes in a second or two. A browser with a broken driver may never answer. */
export const DEVICE_WAIT_MS = 8000;

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|lavapipe|software|basic render/i;

export function isSoftwareRenderer(name: string): boolean {
  return SOFTWARE_RENDERERS.test(name);
}

function describeAdapter({ info }: GPUAdapter): AdapterDescription {
  const parts = [info.vendor, info.architecture, info.device, info.description];
  // Some browsers withhold all four.
  const name = [...new Set(parts)].filter(Boolean).join(' ') || 'unnamed adapter';
  return { name, software: info.isFallbackAdapter || isSoftwareRenderer(name) };
}

/**
 * A device with default limits and, of the features `wanted`, those that the adapter has.
 * Null where there is no adapter.
 */
export async function openGpu(
  gpu: GPU,
  wanted: readonly GPUFeatureName[] = [],
): Promise<Gpu | null> {
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return null;
  const requiredFeatures = wanted.filter((feature) => adapter.features.has(feature));
  return {
    adapter: describeAdapter(adapter),
    device: await adapter.requestDevice({ requiredFeatures }),
  };
}
