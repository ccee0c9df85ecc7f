import { MAX_NAME_LENGTH } from './players';

let segmenter: Intl.Segmenter | undefined;

/** A text's characters as a reader counts them: an emoji or an accented letter is one. */
export const graphemesOf = (text: string): string[] =>
  Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);

/** `name` and then `suffix`, with the name cut short if both would be too long to store. */
export function fitName(name: string, suffix = ''): string {
  let kept = '';
  for (const grapheme of graphemesOf(name)) {
    if (kept.length + grapheme.length + suffix.length > MAX_NAME_LENGTH) break;
    kept += grapheme;
  }
  return kept.trimEnd() + suffix;
}

/** `name` itself if it is free, or else the first of `name 2`, `name 3` and so on that is. */
export function freeName(name: string, taken: string[]): string {
  const names = new Set(taken.map((each) => each.normalize()));
  let free = name;
  for (let number = 2; names.has(free.normalize()); number++) free = fitName(name, ` ${number}`);
  return free;
}
