import type { ESTree, Plugin } from 'vite';

const SOURCE = /\/src\/.*\.ts$/;

/** Gives `import { a } from 'b'` as an import of the whole module and a constant, on the same line. */
function bindingFor(statement: ESTree.Directive | ESTree.Statement): string | null {
  if (statement.type !== 'ImportDeclaration') return null;
  const names = statement.specifiers.map((each) =>
    each.type === 'ImportSpecifier' && each.imported.type === 'Identifier'
      ? `${each.imported.name}: ${each.local.name}`
      : null,
  );
  if (names.includes(null)) return null;
  const module = `module$${statement.start}`;
  return `import * as ${module} from ${statement.source.raw}; const { ${names.join(', ')} } = ${module};`;
}

/**
 * Vitest reads an import through a getter at every use, which makes a cook take half as long again.
 * This reads each once. It means the same, as the source has no circle of imports and exports no variable.
 */
export function boundImports(): Plugin {
  return {
    name: 'bound-imports',
    apply: 'serve',
    enforce: 'post',
    // The dev server's pages are the `client` environment.
    applyToEnvironment: ({ name }) => name === 'ssr',
    transform: {
      filter: { id: { include: SOURCE, exclude: /node_modules/ } },
      handler(code) {
        // From the last, so that the offsets hold. No line moves, so the source map holds too.
        const bound = this.parse(code).body.reduceRight((text, statement) => {
          const binding = bindingFor(statement);
          return binding
            ? text.slice(0, statement.start) + binding + text.slice(statement.end)
            : text;
        }, code);
        return { code: bound, map: null };
      },
    },
  };
}
