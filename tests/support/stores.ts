/** A browser's store, with room for this many characters in all. */
export function storeOf(items = {}, room = Infinity) {
  const store = {
    items,
    room,
    get length() {
      return Object.keys(items).length;
    },
    get used() {
      return Object.values(items).join('').length;
    },
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      const growth = text.length - (items[key]?.length ?? 0);
      if (growth > 0 && store.used + growth > store.room)
        throw new DOMException('full', 'QuotaExceededError');
      items[key] = text;
    },
  };
  return store;
}

export function denied() {
  throw new DOMException('denied', 'SecurityError');
}
