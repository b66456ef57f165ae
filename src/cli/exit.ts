// How a command ends. Left to Node, a crash would exit with 1, which says that a check has failed.
import { getSystemErrorMap } from 'node:util';

import { InputError, oneLine } from '../formats/text/input-error.ts';

export const ExitCode = { fine: 0, checkFailed: 1, badInput: 2, crashed: 3 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

export function complain(message: string): void {
  console.error(`toastsim: ${oneLine(message)}`);
}

export function systemReason(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

function fail(error: unknown): never {
  if (error instanceof InputError) {
    complain(error.message);
    process.exit(ExitCode.badInput);
  }
  complain('it has crashed, and no check has failed. The fault is:');
  console.error(error);
  process.exit(ExitCode.crashed);
}

/** Runs the whole of a program, and gives every way that it can end its own exit code. */
export async function exitAfter(program: () => Promise<ExitCode>): Promise<void> {
  process.on('uncaughtException', fail);
  // The console says nothing of a full disk. A reader that has seen enough, like `head`, is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE')
      fail(new InputError(`cannot write the output: ${systemReason(error)}`));
  });
  process.exitCode = await program().catch(fail);
}
