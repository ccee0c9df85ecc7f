import type { FileData } from '../../common/files';
import type { Side } from '../../common/shots';
import type { SavedGame } from '../engine/saved-game';
import { safeFileName } from '../formats/file-name';
import { makeRecord } from '../formats/record';

export const bytesOf = (file: FileData): Uint8Array => Buffer.from(file.base64, 'base64');

export const textFile = (label: string, text: string): FileData => ({
  name: safeFileName(label, 'txt'),
  base64: Buffer.from(text).toString('base64'),
});

export const recordFile = (saved: SavedGame, side: Side): FileData =>
  textFile(`${saved.players[side].name} ${saved.startedAt.slice(0, 10)}`, makeRecord(saved, side));
