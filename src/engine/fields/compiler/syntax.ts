// wgsl_reflect's parser, mended where its tree would lose or change what was written.
import * as Ast from 'wgsl_reflect';

import { ShaderError, type SourceFile, type SourceLine } from '../kernels/shader-source.ts';
import { RESERVED_WORDS } from './reserved-words.ts';

/** As it was written. The parser's own literal has been rounded, and has lost its suffix. */
export class Literal extends Ast.Expression {
  text = '';
}

/** Without a node of its own, `(a.b).c` would lose its `.b`. */
export class Parenthesised extends Ast.Expression {
  inner!: Ast.Expression;
}

export class Block extends Ast.Statement {
  body: Ast.Statement[] = [];
}

const { tokens: TOKENS, keywords: KEYWORDS } = Ast.TokenTypes;
const LITERALS = [
  TOKENS.int_literal,
  TOKENS.uint_literal,
  TOKENS.decimal_float_literal,
  TOKENS.hex_float_literal,
  KEYWORDS.true,
  KEYWORDS.false,
];

const origins = new WeakMap<Ast.Node, SourceLine>();
const nameTokens = new WeakMap<Ast.Node, Ast.Token>();
const arrayCounts = new WeakMap<Ast.Type, Ast.Expression>();
/** The last text of each file, since most kernels share their includes. */
const parsed = new Map<string, { text: string; declarations: Ast.Statement[] }>();

class Parser extends Ast.WgslParser {
  readonly #file: string;
  #lastOperand: { readonly expression: Ast.Expression; readonly end: number } | undefined;

  constructor(file: string) {
    super();
    this.#file = file;
    // Its evaluator gets u32 arithmetic wrong, so it is told of nothing and asked nothing.
    this._exec.reflection.updateAST = () => {};
    this._exec.evalExpression = () => null;
  }

  override _error(next: Ast.Token, message: string | null): Error {
    // A semicolon is missed at the start of the next statement, but belongs on the line before.
    const { line } = message?.startsWith("Expected ';'") ? this._previous() : next;
    return new ShaderError(
      { file: this.#file, line },
      String(message).replace(/^E/, 'e').replace(/\.$/, ''),
    );
  }

  override _updateNode<Node extends Ast.Node>(node: Node, line = 0): Node {
    origins.set(node, { file: this.#file, line: line > 0 ? line : this._currentLine });
    return node;
  }

  /** It would stop at what it does not know, and say nothing. */
  override _global_decl_or_directive(): Ast.Statement | null {
    const declaration = super._global_decl_or_directive();
    if (declaration || this._isAtEnd()) return declaration;
    throw this._error(this._peek(), `expected a declaration, not "${this._peek().lexeme}"`);
  }

  /** Parsed as a local one, which is left unevaluated. */
  override _global_const_decl(): Ast.Const | null {
    return this._variable_statement() as Ast.Const;
  }

  override _statement(): Ast.Statement | null {
    const { line } = this._peek();
    const statement = super._statement();
    const single = Array.isArray(statement)
      ? Object.assign(new Block(), { body: statement })
      : statement;
    return single && this._updateNode(single, line);
  }

  override _return_statement(): Ast.Return {
    this._advance();
    const isBare = this._check(TOKENS.semicolon);
    return new Ast.Return(isBare ? null! : this._short_circuit_or_expression());
  }

  /** It would take `(a) || (b)` to end at the first bracket. */
  override _optional_paren_expression(): Ast.Expression {
    return this._short_circuit_or_expression();
  }

  override _paren_expression(): Ast.Expression {
    return this._updateNode(
      Object.assign(new Parenthesised(), { inner: super._paren_expression() }),
    );
  }

  override _primary_expression(): Ast.Expression {
    const token = this._peek();
    if (this._match(LITERALS))
      return this._updateNode(Object.assign(new Literal(), { text: token.lexeme }));
    const expression = super._primary_expression();
    const isBlank = expression instanceof Ast.CreateExpr && !(expression.type && expression.args);
    if (isBlank && !this.#mayBeNoStatement(token)) {
      throw this._error(token, `expected a value, not "${token.lexeme}"`);
    }
    if (expression instanceof Ast.VariableExpr) nameTokens.set(expression, token);
    return expression;
  }

  override _postfix_expression(): Ast.Expression | null {
    const afterPeriod = this._tokens[this._current + 1]!;
    const postfix = super._postfix_expression();
    if (postfix instanceof Ast.StringExpr) nameTokens.set(postfix, afterPeriod);
    return postfix;
  }

  override _shift_expression(): Ast.Expression {
    const expression = super._shift_expression();
    this.#lastOperand = { expression, end: this._current };
    return expression;
  }

  /** An array's count is kept as an expression. It is the last thing before the closing `>`. */
  override _type_decl(): Ast.Type | null {
    const token = this._peek();
    const type = super._type_decl();
    const count = this.#lastOperand;
    if (type instanceof Ast.ArrayType && count?.end === this._current - 1) {
      arrayCounts.set(type, count.expression);
    }
    if (type || this.#mayBeNoStatement(token)) return type;
    throw this._error(
      token,
      `unexpected ${token.lexeme ? `"${token.lexeme}"` : 'end of the file'}`,
    );
  }

  /** The parser finds the end of a block by trying to read a statement there. */
  #mayBeNoStatement(token: Ast.Token): boolean {
    const before = this._previous()?.type;
    const isBetween = [TOKENS.semicolon, TOKENS.brace_left, TOKENS.brace_right].includes(before);
    return isBetween && token.type === TOKENS.brace_right;
  }
}

/** The scanner reads `list[0] -1` as two values in a row, so a sign is made a token of its own. */
function withSignsApart(token: Ast.Token): Ast.Token[] {
  const { type, lexeme, line, start, end } = token;
  if (!LITERALS.includes(type) || !lexeme.startsWith('-')) return [token];
  return [
    new Ast.Token(TOKENS.minus, '-', line, start, start + 1),
    new Ast.Token(type, lexeme.slice(1), line, start + 1, end),
  ];
}

function scan({ file, text }: SourceFile): Ast.Token[] {
  try {
    return new Ast.WgslScanner(text).scanTokens().flatMap(withSignsApart);
  } catch (complaint) {
    const line = Number(/\d+$/.exec(String(complaint))?.[0] ?? 1);
    throw new ShaderError(
      { file, line },
      'something on this line is not a name, a number or a sign of WGSL',
    );
  }
}

export function parse(source: SourceFile): Ast.Statement[] {
  const { file, text } = source;
  if (parsed.get(file)?.text !== text) {
    const tokens = scan(source);
    const reserved = tokens.find(({ lexeme }) => RESERVED_WORDS.has(lexeme));
    if (reserved) {
      const { lexeme, line } = reserved;
      throw new ShaderError({ file, line }, `"${lexeme}" is a reserved word in WGSL`);
    }
    parsed.set(file, { text, declarations: new Parser(file).parse(tokens) });
  }
  return parsed.get(file)!.declarations;
}

export function countOf(type: Ast.Type): Ast.Expression | undefined {
  return arrayCounts.get(type);
}

export function originOfNode(node: Ast.Node): SourceLine {
  return origins.get(node)!;
}

/** Where the name of a value or a member starts, in characters from the start of its file. */
export function offsetOfName(node: Ast.VariableExpr | Ast.StringExpr): number {
  return nameTokens.get(node)!.start;
}

export function refuse(node: Ast.Node, reason: string): never {
  throw new ShaderError(originOfNode(node), reason);
}

/** For what is good WGSL. */
export function unsupported(node: Ast.Node, construct: string): never {
  return refuse(node, `${construct} is outside the subset of WGSL that kernels are written in`);
}
