// The browser's optional services may be absent, throw or never answer. None may stop the game.

/** What a service gives, or undefined if it is absent or throws. */
export function ifGiven<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

/** Rejects if there has been no answer in time. */
export function inTime<Value>(ms: number, answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer came in ${ms / 1000} s`)), ms);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** What a service answers in time, or else undefined. It is asked at once, within any click. */
export async function ifAnswered<Value>(
  ms: number,
  ask: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await inTime(ms, ask());
  } catch {
    return undefined;
  }
}
