/** A file crosses the API as its name and bytes, never as a path, so both hosts work alike. */
export interface FileData {
  name: string;
  base64: string;
}
