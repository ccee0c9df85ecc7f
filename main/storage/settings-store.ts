import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../common/api/settings';
import type { DataFolder } from './files/data-folder';
import { makeDocument, parseDocument } from './documents/document';
import { SingleFile, type FileFormat } from './files/single-file';

export interface SettingsStore {
  get(): Settings;
  update(patch: Partial<Settings>): Promise<void>;
  file: SingleFile<Partial<Settings>>;
}

// A setting that the file lacks keeps its default, so adding one needs no new format version.
const storedSchema = settingsSchema.partial();

const settingsFormat: FileFormat<Partial<Settings>> = {
  name: 'settings.json',
  empty: {},
  make: (settings) => makeDocument('settings', settings),
  parse: (text) => parseDocument('settings', storedSchema, text),
};

const withoutUndefined = (patch: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined));

export function openSettingsStore(data: DataFolder): SettingsStore {
  const file = new SingleFile(data, settingsFormat);
  file.read();
  return {
    file,
    get: () => ({ ...DEFAULT_SETTINGS, ...file.get() }),
    update: (patch) => file.update((settings) => ({ ...settings, ...withoutUndefined(patch) })),
  };
}
