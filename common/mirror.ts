/** Whether the app can forward keys, or infrared bytes, to a program. */
export type Carried = 'unused' | 'carried' | 'not-carried';

/** What a board with the mirror agent says of its program. */
export interface MirroredProgram {
  name: string;
  keys: Carried;
  infrared: Carried;
}

/** What the agent says when it is greeted. */
export interface Greeting {
  program: MirroredProgram;
  /** The program behaved as the original Battleships does when it was spliced. */
  isOriginal: boolean;
  /**
   * It was spliced by an earlier release. That never looked for the original, and its agent neither
   * restarts the program nor reports the bytes that the program reads.
   */
  isOldAgent: boolean;
}

/** A program as it is being mirrored. */
export interface Mirrored extends Greeting {
  /** Its display changes too fast to be timed exactly, or the agent keeps missing changes. */
  approximate: boolean;
  /** The agent has stopped reporting, so what the LEDs show is not known. */
  silent: boolean;
}
