import { KEPT_LOG_ROWS, SHOWN_LOG_ROWS, type LogUpdate } from '../../../common/api/views/bench';

/** A program can print thousands of lines a second, and the window need not hear of each. */
const UPDATE_MS = 50;
/** In the past, the rows on show include this many that are still to come. */
const LATER_ROWS = 100;

/** The latest rows of a log. New rows come in order of id, and a row may be put again, changed. */
export class BenchLog<Row extends { id: number; atMs: number }> {
  private readonly kept = new Map<number, Row>();
  private readonly unsent = new Map<number, Row>();
  private lastId = -Infinity;
  /** How many of the latest rows the window is not shown, since it is looking at the past. */
  private heldBack = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (update: LogUpdate<Row>) => void) {}

  rows(): Row[] {
    return [...this.kept.values()];
  }

  shown(): Row[] {
    return this.rows()
      .slice(0, this.kept.size - this.heldBack)
      .slice(-SHOWN_LOG_ROWS);
  }

  has(id: number): boolean {
    return this.kept.has(id);
  }

  /** Sees that the rows on show reach either side of a moment. */
  showAround(ms: number): void {
    const later = this.rows().filter(({ atMs }) => atMs > ms).length;
    const laterShown = later - this.heldBack;
    const isAtStart = this.kept.size - this.heldBack <= SHOWN_LOG_ROWS;
    const hasLater = laterShown > 0 || this.heldBack === 0;
    if (hasLater && (isAtStart || laterShown < SHOWN_LOG_ROWS - LATER_ROWS)) return;
    this.heldBack = Math.max(0, Math.min(later - LATER_ROWS, this.kept.size - SHOWN_LOG_ROWS));
    this.sendAfresh();
  }

  /** For a run that goes on from this moment, and will use the later ids again. */
  discardFrom(ms: number): void {
    for (const { id, atMs } of this.rows()) if (atMs >= ms) this.kept.delete(id);
    this.lastId = -Infinity;
    this.heldBack = 0;
    this.sendAfresh();
  }

  put(row: Row): void {
    const hasGone = row.id <= this.lastId && !this.kept.has(row.id);
    if (hasGone) return;
    this.lastId = Math.max(this.lastId, row.id);
    this.kept.set(row.id, row);
    this.unsent.set(row.id, row);
    this.timer ??= setTimeout(() => this.flush(), UPDATE_MS).unref();
  }

  /** A row that was cleared does not come back when it changes. */
  clear(): void {
    this.kept.clear();
    this.heldBack = 0;
    this.sendAfresh();
  }

  /** For a new run, whose ids may begin again. */
  restart(): void {
    this.lastId = -Infinity;
    this.clear();
  }

  private sendAfresh(): void {
    this.unsent.clear();
    this.send({ rows: this.shown(), restarts: true });
  }

  private flush(): void {
    this.timer = undefined;
    for (const id of this.kept.keys()) {
      if (this.kept.size <= KEPT_LOG_ROWS) break;
      this.kept.delete(id);
    }
    const rows = [...this.unsent.values()].sort((a, b) => a.id - b.id).slice(-SHOWN_LOG_ROWS);
    this.unsent.clear();
    if (rows.length > 0) this.send({ rows, restarts: false });
  }
}
