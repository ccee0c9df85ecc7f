// What both hosts do, on the way out, about work that the disk has refused.
import type { Storage } from '../storage/storage';

/** The listener is never removed, since a second signal would then end the process mid-copy. */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, listener);
}

/** Saves the work, or else copies it aside. If neither can be done, resolves to the reason. */
export async function rescueUnsavedWork(storage: Storage): Promise<string | undefined> {
  await storage.retry();
  const { unsaved } = storage.status();
  return unsaved && !(await storage.copyUnsaved()).ok ? unsaved.message : undefined;
}

/** For a host that has closed the app. Brings the copy up to date, and says where it is. */
export async function reportUnsavedWork(storage: Storage): Promise<string | undefined> {
  if (!storage.status().unsaved) return undefined;
  const copy = await storage.copyUnsaved();
  const fate = copy.ok ? copy.value : `${copy.error.message} The changes are lost.`;
  return `Your latest changes could not be saved in ${storage.folder}. ${fate}`;
}
