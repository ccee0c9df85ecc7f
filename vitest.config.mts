import { defineConfig } from 'vitest/config';

// A file's suffix names the system tools that it needs, so that a suite can be left out whole.
const suite = (name: string, include: string, exclude: string[] = []) => ({
  test: {
    name,
    include: [`{common,main,renderer,firmware,scripts,bench}/**/${include}`],
    exclude,
    // A ceiling for hung tests only: speed is judged in the benchmark.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    projects: [
      suite('unit', '*.test.ts', ['**/*.{avr,pty,dfu,udev}.test.ts']),
      suite('firmware', '*.avr.test.ts'),
      suite('pty', '*.pty.test.ts'),
      suite('dfu', '*.dfu.test.ts'),
      suite('udev', '*.udev.test.ts'),
    ],
  },
});
