// Controls, line separators, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Someone's text, made unable to start a line or to command a terminal. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\ufffd');

const MAX_QUOTED_LENGTH = 40;

/** Someone's text, fit to stand inside a message. */
export function quoted(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  const cut = line.length > MAX_QUOTED_LENGTH ? `${line.slice(0, MAX_QUOTED_LENGTH)}...` : line;
  return `"${printable(cut)}"`;
}
