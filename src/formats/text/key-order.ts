/** An object with its keys sorted, and anything else as it is. As text, equal data is then equal. */
export function inKeyOrder(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const ordered: Record<string, unknown> = {};
  for (const key of Object.keys(value).toSorted()) ordered[key] = value[key as keyof object];
  return ordered;
}

export function orderedText(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) => inKeyOrder(value));
}

export function isSameData(first: unknown, second: unknown): boolean {
  return orderedText(first) === orderedText(second);
}
