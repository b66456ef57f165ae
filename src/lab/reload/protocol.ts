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

export interface TuningSaved {
  readonly kind: 'tuning';
  /** From the project's root. */
  readonly file: string;
  /** Importing this gives the tuning afresh. */
  readonly url: string;
  /** Set when one of the tuning's modules does not parse, so that there is nothing to import. */
  readonly problem: { file: string; line: number | undefined; message: string } | undefined;
}

export type FileSaved = ShaderSaved | TuningSaved;
