// The libraries' types lead to valibot's, which name these two. Declared empty, they merge with the
// DOM's or Node's, and let a project that has neither compile.
declare global {
  interface Blob {}
  interface File {}
}

export {};
