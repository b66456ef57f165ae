import type { ShaderFiles } from './shader-source.ts';

const texts = import.meta.glob<string>('../../../../shaders/**/*.wgsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SHADER_FILES: ShaderFiles = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => [path.replace('../../../../shaders/', ''), text]),
);
