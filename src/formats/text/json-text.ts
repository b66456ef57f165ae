// JSON as people write it by hand: comments and trailing commas pass, and a fault is given its line.
import {
  createScanner,
  parse,
  type ParseErrorCode,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';

import { checkFileSize, type FileKind } from './file-text.ts';
import { InputError, type KeyPath, oneLine, quote } from './input-error.ts';

/** Our formats go less than half as deep, and the parser recurses. */
const MOST_NESTING = 20;
/** Of one list or object. More than any format allows, so that a hopeless file is not read to its end. */
const MOST_ENTRIES = 250_000;
/** Lists and objects in all, which are what take memory. The longest replay has two to a command. */
const MOST_CONTAINERS = 500_000;
const LENIENT = { allowTrailingComma: true };

const EXPECTED: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, string>>> = {
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
};

function syntaxFault(code: ParseErrorCode, found: string): string {
  const name = printParseErrorCode(code);
  if (found === '') return 'it ends too soon';
  if (EXPECTED[name]) return `${EXPECTED[name]} is expected before ${quote(found)}`;
  if (name === 'UnexpectedEndOfString') return 'a text has no closing quote';
  if (/^['‘’“”„]/.test(found)) return 'texts and keys need straight double quotes';
  return `${quote(found)} cannot be read`;
}

/** Stops at the first fault. Of a key given twice, a parser would keep one without a word. */
function checkSyntax(text: string, noun: string): void {
  let containers = 0;
  const open: { keys?: Set<string>; commas: number }[] = [];
  function refuse(fault: string, line: number, column: number, verdict = 'is refused'): never {
    const place = `line ${line + 1}, column ${column + 1}`;
    throw new InputError(oneLine(`the ${noun} ${verdict} at ${place}: ${fault}`));
  }
  function descend(line: number, column: number): void {
    if (++containers > MOST_CONTAINERS) {
      refuse(`it has more lists and objects than the limit of ${MOST_CONTAINERS}`, line, column);
    }
    if (open.push({ commas: 0 }) <= MOST_NESTING) return;
    refuse(`it is nested deeper than the limit of ${MOST_NESTING}`, line, column);
  }
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => descend(line, column),
      onArrayBegin: (_offset, _length, line, column) => descend(line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line, column) {
        const keys = (open.at(-1)!.keys ??= new Set());
        if (keys.has(key)) refuse(`the key ${quote(key)} is given twice`, line, column);
        if (key === '__proto__') refuse(`${quote(key)} is not a known key`, line, column);
        keys.add(key);
      },
      onSeparator(separator, _offset, _length, line, column) {
        if (separator !== ',' || ++open.at(-1)!.commas < MOST_ENTRIES) return;
        refuse(
          `a list or an object has more entries than the limit of ${MOST_ENTRIES}`,
          line,
          column,
        );
      },
      onError: (code, offset, length, line, column) =>
        refuse(
          syntaxFault(code, text.slice(offset, offset + length)),
          line,
          column,
          'is not valid JSON',
        ),
    },
    LENIENT,
  );
}

export class JsonText {
  readonly value: unknown;
  readonly #text: string;

  /** Throws an InputError that calls the text "the `noun`". */
  constructor(source: string, noun: FileKind) {
    checkFileSize(source.length, noun);
    const text = source.replace(/^\uFEFF+/, '');
    if (text.trim() === '') throw new InputError(`the ${noun} is empty`);
    if (text.includes('\0')) {
      throw new InputError(`the ${noun} is not UTF-8 text; save it as UTF-8`);
    }
    checkSyntax(text, noun);
    this.#text = text;
    this.value = parse(text, [], LENIENT);
  }

  /** Of a value, or of what should have held it. A text of one line has no line worth naming. */
  lineOf(path: KeyPath): number | undefined {
    if (!/[\r\n]/.test(this.#text.trim())) return undefined;
    const lines: number[] = [];
    const note = (line: number, here: KeyPath): void => {
      const isOnPath = here.length > 0 && here.every((key, depth) => key === path[depth]);
      if (isOnPath) lines[here.length] = line + 1;
    };
    visit(
      this.#text,
      {
        onObjectBegin: (_offset, _length, line, _column, pathHere) => note(line, pathHere()),
        onArrayBegin: (_offset, _length, line, _column, pathHere) => note(line, pathHere()),
        onLiteralValue: (_value, _offset, _length, line, _column, pathHere) =>
          note(line, pathHere()),
      },
      LENIENT,
    );
    return lines[path.length] ?? lines[path.length - 1];
  }
}

/** The text under one key of the outermost object. It builds nothing, and passes over any fault. */
export function peekAtKey(text: string, key: string): string | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  let [named, separator] = ['', ''];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()]!;
    if (depth === 1 && first === '"') {
      if (separator === ':' && named === key) return scanner.getTokenValue();
      named = scanner.getTokenValue();
    }
    depth += Number('{['.includes(first)) - Number('}]'.includes(first));
    separator = first;
  }
  return undefined;
}
