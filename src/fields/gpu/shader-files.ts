const texts = import.meta.glob<string>('../../../shaders/**/*.wgsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each file in shaders/, by its path from there. */
export type ShaderFiles = Readonly<Record<string, string>>;

export const SHADER_FILES: ShaderFiles = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => [path.replace('../../../shaders/', ''), text]),
);
