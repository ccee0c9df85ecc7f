import { MAX_FILE_BYTES, type FileData } from '../../common/api/files';
import { ok, refuse, type Refusal, type Result } from '../../common/result';

/** A file that is too large is refused before any of it is read. */
export async function readFile(file: File): Promise<Result<FileData, Refusal>> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) {
    const message = `${name} is over 1 MB, far too large for a fleet or a funkit program.`;
    return refuse({ code: 'too-large', message });
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return ok({ name, base64: btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join('')) });
  } catch {
    const message = `${name} could not be read. It may be a folder, or have been moved.`;
    return refuse({ code: 'unreadable', message });
  }
}

/** Shows the system's dialog. If that is cancelled, `use` is never called. */
export function chooseFile(use: (file: File) => void, accept = ''): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && use(input.files[0]));
  input.click();
}

const DOWNLOAD_LIFETIME_MS = 60_000;

/** Both hosts save a file as a download, if the command gave one. */
export function saveFile(reply: Result<FileData, unknown>): void {
  if (!reply.ok) return;
  const bytes = Uint8Array.from(atob(reply.value.base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: reply.value.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** A drop handler for a part of the screen that takes one file for itself. Several are passed on. */
export const onDroppedFile =
  (use: (file: File) => void) =>
  (event: DragEvent): void => {
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file || another) return;
    event.preventDefault();
    use(file);
  };
