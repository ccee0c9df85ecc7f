import { defineConfig } from '@playwright/test';
import type { HostName } from './e2e/support/hosts';

// Each spec runs once, in Electron where there is one. Tags mark those that depend on the host:
// `@desktop` and `@browser` run in that host alone, and `@both` runs in each.
const hasElectron = Boolean(process.env.ELECTRON_EXEC_PATH);

const OTHER_SUITES = ['installed/**', 'wine/**', 'webkit/**'];

export default defineConfig<{ host: HostName }>({
  testDir: 'e2e',
  // Ceilings for hung tests only: speed is judged in the benchmark.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    {
      name: 'electron',
      testIgnore: OTHER_SUITES,
      grepInvert: /@browser/,
      use: { host: 'electron' },
    },
    {
      name: 'chromium',
      testIgnore: OTHER_SUITES,
      grep: hasElectron ? /@browser|@both/ : undefined,
      grepInvert: /@desktop/,
      use: { host: 'browser' },
    },
    { name: 'package', testMatch: 'installed/package.setup.ts' },
    { name: 'installed', testMatch: 'installed/{npm,packaged}.spec.ts', dependencies: ['package'] },
    { name: 'deb', testMatch: 'installed/deb.spec.ts', dependencies: ['package'] },
    { name: 'wine', testMatch: 'wine/*.spec.ts' },
    {
      name: 'webkit',
      testMatch: 'webkit/*.spec.ts',
      use: { host: hasElectron ? 'electron' : 'browser' },
    },
  ],
});
