import { INFRARED_INPUT } from '../../../common/wiring';
import { TICKS_PER_US, type Alarm, type Clock } from '../chip/clock';
import type { Ports } from '../chip/ports';

export const RECEIVER_LAG_TICKS = 150 * TICKS_PER_US;

/** Light from different sources adds up, so bytes that overlap are garbled. */
export type LightSource = 'peer' | 'echo' | 'remote';

interface Edge {
  time: number;
  source: LightSource;
  lit: boolean;
}

/** The receiver module, whose output is low while it sees a carrier. */
export class InfraredReceiver {
  /** Called as light from any source comes or goes. */
  onEdge: () => void = () => {};
  /** In order of time. */
  private readonly edges: Edge[] = [];
  private readonly litBy = new Set<LightSource>();
  private readonly lastLit = new Map<LightSource, number>();
  private readonly alarm: Alarm;

  constructor(
    clock: Clock,
    private readonly ports: Ports,
  ) {
    this.alarm = clock.alarm(() => this.passEdge());
    ports.setOutside(INFRARED_INPUT, INFRARED_INPUT);
  }

  /** A carrier starts or stops falling on the receiver, at a time that may lie ahead. */
  shine(source: LightSource, lit: boolean, shoneAt: number): void {
    const time = shoneAt + RECEIVER_LAG_TICKS;
    // A tie must not be settled by which kit happened to take its turn first.
    const before = this.edges.findLastIndex(
      (edge) => edge.time < time || (edge.time === time && edge.source <= source),
    );
    this.edges.splice(before + 1, 0, { time, source, lit });
    this.alarm.atTime(this.edges[0]!.time);
  }

  sawOtherLight(source: LightSource, since: number): boolean {
    return [...this.lastLit].some(([other, time]) => other !== source && time > since);
  }

  private passEdge(): void {
    const { time, source, lit } = this.edges.shift()!;
    if (lit || this.litBy.has(source)) this.lastLit.set(source, lit ? Infinity : time);
    if (lit !== this.litBy.has(source)) this.onEdge();
    if (lit) this.litBy.add(source);
    else this.litBy.delete(source);
    this.ports.setOutside(INFRARED_INPUT, this.litBy.size > 0 ? 0 : INFRARED_INPUT);
    if (this.edges[0]) this.alarm.atTime(this.edges[0].time);
  }
}
