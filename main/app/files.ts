import type { FileData } from '../../common/api/files';
import type { Side } from '../../common/shots';
import type { SavedGame } from '../engine/saved-game';
import { safeFileName } from '../formats/file-name';
import { makeRecord } from '../formats/record';

export const bytesOf = (file: FileData): Uint8Array => Buffer.from(file.base64, 'base64');

export const textFile = (label: string, text: string): FileData => ({
  name: safeFileName(label, 'txt'),
  base64: Buffer.from(text).toString('base64'),
});

/** `2026-03-01`, by the calendar of the computer's time zone. */
function localDate(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const recordFile = (saved: SavedGame, side: Side): FileData =>
  textFile(`${saved.players[side].name} ${localDate(saved.startedAt)}`, makeRecord(saved, side));
