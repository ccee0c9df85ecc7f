import type { BoardSize, Cell } from '../../../common/cells';
import type { FleetFileProblem, NumberReading } from '../../../common/api/views/fleet-files';
import type { LetterAxis } from '../../../common/api/views/fleet-import';
import type { Ship } from '../../../common/ships';

export interface Line {
  /** From 1. Absent for a line made from JSON. */
  number?: number;
  /** With look-alike characters made plain, and invisible ones removed. */
  text: string;
  /** As the file has it. Absent for a line made from JSON. */
  written?: string;
}

/** What the person has said about how cells are written. The file's own header outranks it. */
export interface ReadingOptions extends Partial<NumberReading> {
  letters?: LetterAxis;
}

/** A cell that a file gives as part of a ship, without saying which. */
export interface Mark extends Cell {
  line?: number;
  /** The same for every cell of one ship. */
  symbol: string;
}

/** One ship that a file speaks of, before it is matched to a ship of the rules. */
export interface FoundShip {
  line?: number;
  /** Absent where the line has a problem. It still keeps its ship from being called missing. */
  ship?: Ship;
  /** What the file calls it, and so what a refusal calls it. */
  nameInFile?: string;
  /** Our name for that ship, which differs where the file follows another edition of the game. */
  name?: string;
  /** The length that goes with that name, which the line may contradict. */
  namedLength?: number;
}

/** One way to read a whole file. Whether it is a legal fleet has yet to be judged. */
export interface Interpretation {
  foundShips: FoundShip[];
  problems: FleetFileProblem[];
  /** What sets this interpretation apart from the file's others. */
  choices: string[];
  notes: string[];
  numbers?: NumberReading;
  /** Some cell has a letter that the file does not declare to be its column or its row. */
  hasLetters?: boolean;
  /** Counts only if it gives a legal fleet: it is never the one that a refusal explains. */
  isUnlikely?: boolean;
  /** The board, where the file draws one. */
  board?: BoardSize;
}

export const problemAt = (
  line: number | undefined,
  code: string,
  message: string,
): FleetFileProblem => (line === undefined ? { code, message } : { code, line, message });
