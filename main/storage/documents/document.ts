// The envelope that every stored file shares: JSON that names its format and version.
import { z } from 'zod';
import { ok, refuse, type Result } from '../../../common/result';
import { damaged, newer, type Flaw } from '../files/flaws';

/** Every file is written at this version, and files of any earlier one are read. */
export const FORMAT_VERSION = 2;

type DocumentType = 'settings' | 'workbench' | 'layout' | 'game' | 'forgotten';

const formatName = (type: DocumentType): string => `funkit-battleships/${type}`;

const envelopeSchema = z.object({ format: z.string(), version: z.int().positive() });

/** A field to a line, which keeps a long game both short and readable. */
export function makeDocument(type: DocumentType, body: object): string {
  const fields = Object.entries({ format: formatName(type), version: FORMAT_VERSION, ...body });
  const lines = fields
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

function parseJson(text: string): unknown {
  try {
    // Notepad may have added a byte order mark.
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

export function parseDocument<T>(
  type: DocumentType,
  schema: z.ZodType<T>,
  text: string,
): Result<T, Flaw> {
  const json = parseJson(text);
  if (json === undefined) return refuse(damaged('it is not complete JSON'));
  const envelope = envelopeSchema.safeParse(json).data;
  if (envelope && envelope.version > FORMAT_VERSION) return refuse(newer(envelope.version));
  if (envelope?.format !== formatName(type)) return refuse(damaged(`it is not a ${type} file`));
  const body = schema.safeParse(json);
  if (body.success) return ok(body.data);
  return refuse(damaged(`"${body.error.issues[0]?.path.join('.')}" is missing or wrong`));
}
