// The project rules that oxlint has no built-in for. docs/architecture.md explains them.
import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

/** Top row first. A folder imports only from itself and from rows beneath it. */
const ROWS = [
  ['app', 'cli'],
  ['lab'],
  ['view', 'ui', 'audio', 'input'],
  ['cooks', 'browser'],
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

/** Shader functions that are undefined below zero. One driver gives 0 there, and the next NaN. */
const NEEDS_POSITIVE = new Set(['sqrt', 'inverseSqrt', 'pow', 'log', 'log2']);

function cannotBeNegative({ callee, arguments: [least] = [] }) {
  const name = callee?.property?.name;
  const isHeld = ['max', 'clamp'].includes(name) && least?.type === 'Literal';
  return isHeld || ['abs', 'saturate', 'length', 'pow2'].includes(name);
}

// With multisampling, even a coordinate that is 0..1 at the corners is taken from outside them.
const realRoots = {
  create(context) {
    return {
      CallExpression(node) {
        const { object, property } = node.callee;
        if (!NEEDS_POSITIVE.has(property?.name) || ['Math', 'console'].includes(object.name))
          return;
        if (cannotBeNegative(object)) return;
        context.report({ node, message: `Put .max(0) before .${property.name}().` });
      },
      ImportSpecifier(node) {
        if (node.parent.source.value === 'three/tsl' && NEEDS_POSITIVE.has(node.imported.name)) {
          context.report({ node, message: `Write .max(0).${node.imported.name}().` });
        }
      },
    };
  },
};

export default {
  meta: { name: 'toastsim' },
  rules: { layers, 'exact-arithmetic': exactArithmetic, 'real-roots': realRoots },
};
