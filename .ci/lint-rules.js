// The project rules that oxlint has no built-in for. docs/architecture.md explains them.
import { readdirSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

/**
 * Top row first. A part imports only from itself and from rows beneath it. `stations` and `foods`
 * are the two lists, with what the folders beside them share.
 */
const ROWS = [
  ['app', 'cli'],
  ['lab'],
  ['stations/*/present'],
  ['foods/*/present'],
  ['render', 'ui', 'audio', 'input'],
  ['stations/*/sweep', 'stations/*/measures'],
  ['sweep', 'measures'],
  ['stations/*/bot'],
  ['bots'],
  ['stations/*/prompts'],
  ['prompts'],
  ['career', 'browser'],
  ['game'],
  ['formats'],
  ['content'],
  ['stations/*', 'foods/*'],
  ['stations', 'foods'],
  ['recipe'],
  ['scoring'],
  ['sim'],
  ['heat', 'fire'],
  ['engine'],
];

/** Every kitchen has the plate and every morning the pass, so shared code may know of those. */
const STATION_IDS = readdirSync(resolve(SOURCE, 'stations'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !['plate', 'pass'].includes(entry.name))
  .map(({ name }) => name);

/** Frozen formats, content data, and the scenarios of measures, which may carry food on to another station. */
const MAY_NAME_STATIONS =
  /^(formats\/v\d+\/|content\/(days|dishes|dish-names|service|shop|tracks)|stations\/(index|\w+\/measures\/)|foods\/\w+\/(food|lines))/;

/** The members of Math that give the same bits in every engine. */
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc E LN2 PI SQRT2'.split(' '),
);

const rowOf = (part) => ROWS.findIndex((row) => row.includes(part));

/** Which of the rows' parts a file is in, and the station or food that it belongs to, if any. */
function placeOf(file) {
  const steps = relative(SOURCE, file).split(sep);
  const [top, folder, inner] = steps.map((step) => step.replace(/\.tsx?$/, ''));
  const isOwned = ['stations', 'foods'].includes(top) && steps.length > 2;
  const part = isOwned ? [`${top}/*/${inner}`, `${top}/*`].find((each) => rowOf(each) >= 0) : top;
  return { path: steps.join('/'), part, owner: isOwned ? `${top}/${folder}` : null };
}

function whyNotImport(importer, imported) {
  if (imported.owner && imported.owner !== importer.owner) {
    return `${importer.owner ?? 'Shared code'} may not import from src/${imported.owner}.`;
  }
  const isAbove = rowOf(imported.part) !== -1 && rowOf(imported.part) <= rowOf(importer.part);
  return isAbove && imported.part !== importer.part
    ? `src/${importer.part} may not import from src/${imported.part}.`
    : null;
}

const layers = {
  create(context) {
    const importer = placeOf(context.filename);
    function check(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const message = whyNotImport(
        importer,
        placeOf(resolve(dirname(context.filename), specifier)),
      );
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

/** Whether something is keyed by station. A prop's `bowl` or `board` is only a part of it. */
const isByStation = ({ name, property }) =>
  /(stations|tuning)$/i.test(name ?? property?.name ?? '');

// To branch on a station, code has to say its id, or that of one of its commands or slots.
const unnamedStations = {
  create(context) {
    const { path, owner } = placeOf(context.filename);
    if (MAY_NAME_STATIONS.test(path)) return {};
    function check(node, text) {
      const id = STATION_IDS.find((each) => new RegExp(`^${each}(\\.|$)`).test(text));
      if (id && owner !== `stations/${id}`)
        context.report({ node, message: `Only its own folder may name the ${id}.` });
    }
    return {
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateElement: (node) => node.value.raw.includes('.') && check(node, node.value.raw),
      MemberExpression: (node) =>
        !node.computed && isByStation(node.object) && check(node, node.property.name),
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
  rules: {
    layers,
    'unnamed-stations': unnamedStations,
    'exact-arithmetic': exactArithmetic,
    'real-roots': realRoots,
  },
};
