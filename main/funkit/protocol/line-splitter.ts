export const MAX_LINE_LENGTH = 63;

/**
 * Cuts a byte stream into its non-empty lines, holding at most one line's worth between chunks.
 * An overlong line is dropped through its end, so that its tail cannot pass for a line.
 */
export function createLineSplitter(): (chunk: Buffer) => string[] {
  let unfinished = '';
  return (chunk) => {
    const lines = (unfinished + chunk.toString('latin1')).split(/[\r\n]+/);
    // Keep one character past the limit, which marks the line as overlong.
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    return lines.filter((line) => line !== '' && line.length <= MAX_LINE_LENGTH);
  };
}
