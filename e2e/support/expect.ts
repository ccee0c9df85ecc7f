import { expect as base } from '@playwright/test';

/** The steps also serve scripts, which Playwright's configuration does not reach. */
export const expect = base.configure({ timeout: 20_000 });
