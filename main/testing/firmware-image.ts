import { readFileSync } from 'node:fs';
import { parseHex } from '../emulator/hex';
import { resourcePath } from '../hosts/paths';
import { valueOf } from './value-of';

export const SHIPPED_IMAGE = resourcePath('firmware', 'battleships.hex');

export const readImage = (path = SHIPPED_IMAGE): Uint8Array =>
  valueOf(parseHex(readFileSync(path)));
