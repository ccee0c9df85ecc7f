import { z } from 'zod';
import { sameName } from '../../common/players';
import type { DataFolder } from './files/data-folder';
import { makeDocument, parseDocument } from './documents/document';
import { SingleFile, type FileFormat } from './files/single-file';

/** Whose habits the Fleet Admiral was told to forget, and when. */
export interface ForgottenStore {
  /** The time, in milliseconds, up to which a player's games are forgotten. */
  until(name: string): number;
  forget(name: string): Promise<void>;
  file: SingleFile<Forgotten>;
}

const forgottenSchema = z.object({
  players: z.array(z.object({ name: z.string(), until: z.iso.datetime({ offset: true }) })),
});

type Forgotten = z.infer<typeof forgottenSchema>;

const forgottenFormat: FileFormat<Forgotten> = {
  name: 'forgotten.json',
  empty: { players: [] },
  make: (forgotten) => makeDocument('forgotten', forgotten),
  parse: (text) => parseDocument('forgotten', forgottenSchema, text),
};

export function openForgottenStore(data: DataFolder): ForgottenStore {
  const file = new SingleFile(data, forgottenFormat);
  return {
    file,
    until(name) {
      // Read each time, since another host may have been told to forget.
      const entries = file.read().players.filter((each) => sameName(each.name, name));
      return Math.max(...entries.map(({ until }) => Date.parse(until)));
    },
    forget(name) {
      const until = new Date().toISOString();
      return file.update(({ players }) => ({
        players: [...players.filter((each) => !sameName(each.name, name)), { name, until }],
      }));
    },
  };
}
