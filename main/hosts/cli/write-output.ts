import { stat, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';

// Without a listener, the library ends the process at a limit on file size, with no message.
process.on('SIGXFSZ', () => {});

/** Writes a file whole or not at all, so that a failure leaves an older one as it was. */
export async function writeOutput(path: string, text: string): Promise<void> {
  const present = await stat(path).catch(() => undefined);
  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  await (present && !present.isFile() ? writeFile : writeFileAtomic)(path, text);
}
