// The customers' faces and the choices' drawings, as trees of elements.
import { expect, test } from 'vitest';

import { CHOICES } from '../../src/content/service/choices.ts';
import { lookOf } from '../../src/content/service/looks.ts';
import { PASSERS_BY } from '../../src/content/service/menu.ts';
import { REGULARS } from '../../src/content/service/regulars.ts';
import { ChoiceDrawing } from '../../src/ui/service/choice-drawings.tsx';
import { EXPRESSION_WORDS, portrait } from '../../src/ui/service/face.tsx';

const CUSTOMERS = [...REGULARS.map(({ id }) => id), ...PASSERS_BY];
const EXPRESSIONS = Object.keys(EXPRESSION_WORDS);

/** Every path and transform, without the colours. */
function outlineOf(node) {
  if (!node) return '';
  if (Array.isArray(node)) return node.map(outlineOf).join('');
  if (typeof node.type === 'function') return outlineOf(node.type(node.props));
  const { d = '', transform = '', children } = node.props;
  return d + transform + outlineOf(children);
}

const faceOf = (customer, expression) => outlineOf(portrait(lookOf(customer), expression));

test('no two customers are alike, even without colour', () => {
  const faces = CUSTOMERS.map((customer) => faceOf(customer, 'expectant'));
  expect(new Set(faces).size).toBe(CUSTOMERS.length);
});

test('everyone draws each expression differently, and each has words of its own', () => {
  for (const customer of [...CUSTOMERS, '', 'constructor']) {
    const faces = EXPRESSIONS.map((expression) => faceOf(customer, expression));
    expect(new Set(faces).size, customer).toBe(EXPRESSIONS.length);
    expect(faces.join(), customer).not.toMatch(/NaN|undefined/);
  }
  expect(new Set(Object.values(EXPRESSION_WORDS)).size).toBe(EXPRESSIONS.length);
});

test('a passer-by looks the same each time, whoever came between', () => {
  const looks = PASSERS_BY.map(lookOf);
  expect(PASSERS_BY.toReversed().map(lookOf)).toEqual(looks.toReversed());
});

test('every choice has a drawing of its own', () => {
  const drawings = CHOICES.map(({ id }) => outlineOf(ChoiceDrawing({ id })));
  expect(CHOICES.filter((_, index) => drawings[index] === '')).toEqual([]);
  expect(new Set(drawings).size).toBe(CHOICES.length);
});
