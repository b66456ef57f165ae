// The two project rules that oxlint has no built-in for. docs/architecture.md explains both.
import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

/** Top row first. A folder imports only from itself and from rows beneath it. */
const ROWS = [
  ['app', 'cli'],
  ['lab'],
  ['view', 'ui', 'audio', 'input'],
  ['cooks'],
  ['game'],
  ['content'],
  ['kitchen', 'judge'],
  ['fields', 'heat', 'fire'],
  ['math', 'library'],
];

/** The members of Math that give the same bits in every engine. */
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc E LN2 PI SQRT2'.split(' '),
);

const folderOf = (path) => relative(SOURCE, path).split(sep)[0];
const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));

const layers = {
  create(context) {
    const importer = folderOf(context.filename);
    function check(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const imported = folderOf(resolve(dirname(context.filename), specifier));
      if (imported === importer || rowOf(imported) === -1) return;
      if (rowOf(imported) <= rowOf(importer)) {
        context.report({ node, message: `src/${importer} may not import from src/${imported}.` });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const exactArithmetic = {
  create(context) {
    function refuse(node, name) {
      context.report({ node, message: `${name} can differ between runs or engines.` });
    }
    function checkOperator(node) {
      if (node.operator.startsWith('**')) refuse(node, '**');
    }
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      MemberExpression(node) {
        if (node.object.name === 'Math' && !EXACT_MATH.has(node.property.name)) {
          refuse(node, `Math.${node.property.name}`);
        }
      },
      VariableDeclarator(node) {
        if (node.init?.name === 'Math') refuse(node, 'An alias of Math');
      },
    };
  },
};

export default {
  meta: { name: 'toastsim' },
  rules: { layers, 'exact-arithmetic': exactArithmetic },
};
