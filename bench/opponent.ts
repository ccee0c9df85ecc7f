import { benchHiding } from './opponent/hiding';
import { benchSpeed } from './opponent/speed';
import { benchStrength } from './opponent/strength';

export async function benchOpponent({ long }: { long: boolean }): Promise<void> {
  // First, while this process holds little memory of its own.
  await benchSpeed(long);
  benchStrength(long);
  benchHiding(long);
}
