// Well inside the 255 bytes that file systems allow, even at four bytes a character.
const MAX_STEM_LENGTH = 50;

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\p{N}|lpt\p{N})$/iu;

/** A file name that recalls `label` and is safe on Linux, macOS and Windows: `Ada-v-Bo.txt`. */
export function safeFileName(label: string, extension: string): string {
  const words = label.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu) ?? ['untitled'];
  const stem = [...words.join('-')].slice(0, MAX_STEM_LENGTH).join('').replace(/-$/, '');
  return `${WINDOWS_DEVICE.test(stem) ? `${stem}_` : stem}.${extension.replace(/\W/g, '')}`;
}
