import { extname } from 'node:path';
import type { RawData } from 'ws';
import { z } from 'zod';

export const SAFE_HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export const contentType = (name: string): string =>
  CONTENT_TYPES[extname(name)] ?? 'application/octet-stream';

const commandSchema = z.object({ id: z.int(), name: z.unknown(), input: z.unknown().optional() });

/** A command as it arrives over a socket. The app checks its name and its input. */
export function parseCommand(data: RawData): z.infer<typeof commandSchema> | undefined {
  try {
    return commandSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
