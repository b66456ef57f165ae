// What the dev server and the lab say to each other over Vite's socket.

/** From a page: "send me saved files in place of a reload". */
export const LAB_OPENED = 'toastsim:lab-opened';
export const FILE_SAVED = 'toastsim:file-saved';

export interface ShaderSaved {
  readonly kind: 'shader';
  /** From shaders/. */
  readonly file: string;
  /** Null when the file has been deleted. */
  readonly text: string | null;
  /** By the file system's clock, which is the page's too when both are on one machine. */
  readonly savedAtMs: number;
}

export interface ModuleSaved {
  /** A look only shapes the picture. The tuning changes the cook. */
  readonly kind: 'look' | 'tuning';
  /** From the project's root, as every file below is. */
  readonly file: string;
  readonly savedAtMs: number;
}

export type FileSaved = ShaderSaved | ModuleSaved;

/** The module that is imported afresh after each kind of save. */
export const ROOTS = { look: 'src/render/stage.ts', tuning: 'src/content/tuning.ts' } as const;

/** A place in a module as it was served, counted from 1. */
export interface ServedPlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface FreshRoot {
  /** Importing this gives the module as it is now. */
  readonly url: string;
  /** Set when it imports a module that does not parse, so that there is nothing to import. */
  readonly problem: { file: string; line: number | undefined; message: string } | undefined;
}

/** What a page may ask. The answer comes back under the same name. */
export interface Questions {
  'toastsim:fresh-root': (kind: ModuleSaved['kind']) => FreshRoot;
  'toastsim:source-line': (place: ServedPlace) => number | undefined;
}
