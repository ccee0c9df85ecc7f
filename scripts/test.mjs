// Runs every suite that this machine can, and names those that it cannot.
// `e2e` as the first argument leaves out the unit tests; other arguments go to Playwright.
import { ensureBuilt, run, toolPath } from './lib/project.mjs';
import {
  findChromium,
  findElectron,
  findSevenZip,
  provide,
  remedyFor,
  TOOLS,
  withDisplay,
} from './lib/tools.mjs';

/** @typedef {Record<string, import('./lib/tools.mjs').Tool[]>} Needs */

const args = process.argv.slice(2);
const e2eOnly = args[0] === 'e2e';
const isLinux = process.platform === 'linux';

/** @satisfies {Needs} A Playwright spec with one of these tags is left out if its tools are missing. */
const TAGS = {
  avr: [TOOLS.avrGcc],
  pty: [TOOLS.cc, TOOLS.avrGcc, TOOLS.simavr, TOOLS.udev],
  dfu: [TOOLS.cc, TOOLS.avrGcc, TOOLS.dfuProgrammer],
};

/** @type {Needs} */
const VITEST_SUITES = {
  unit: [],
  firmware: [TOOLS.make, TOOLS.cc, TOOLS.avrGcc, TOOLS.avrGdb],
  pty: TAGS.pty,
  dfu: TAGS.dfu,
  udev: [TOOLS.udev, TOOLS.umockdev, TOOLS.namespaces],
};

const ELECTRON = [TOOLS.xvfb, TOOLS.electron];
const PACKAGING = [...ELECTRON, ...(isLinux ? [TOOLS.sevenZip] : [])];

/** @type {Needs} */
const PLAYWRIGHT_SUITES = {
  chromium: [TOOLS.chromium],
  electron: ELECTRON,
  installed: [...PACKAGING, TOOLS.git],
  deb: [...PACKAGING, ...TAGS.pty, ...TAGS.dfu, TOOLS.lintian, TOOLS.aptAsRoot, TOOLS.namespaces],
  wine: [TOOLS.chromium, ...TAGS.pty, TOOLS.wine, TOOLS.windowsNode],
  webkit: [TOOLS.xvfb, TOOLS.chromium, TOOLS.webKit],
};

/** @type {Needs} */
const needs = { ...TAGS, ...(e2eOnly ? {} : VITEST_SUITES), ...PLAYWRIGHT_SUITES };

ensureBuilt();
const missing = provide(Object.values(needs).flat());
const uninstalled = missing.filter((tool) => 'packages' in tool);
if (uninstalled.length > 0 && isLinux && process.env.CI === 'true') {
  console.error(`CI needs every system package. ${remedyFor(uninstalled)}`);
  process.exit(1);
}

/** @type {Map<string, string>} */
const leftOut = new Map();
for (const [suite, tools] of Object.entries(needs)) {
  const lacking = missing.filter((tool) => tools.includes(tool));
  if (lacking.length > 0) leftOut.set(suite, remedyFor(lacking));
}
process.on('exit', () => {
  for (const [suite, remedy] of leftOut) console.log(`Left out the ${suite} suite. ${remedy}`);
});

/** @param {Needs} suites */
const projects = (suites) =>
  Object.keys(suites).flatMap((suite) => (leftOut.has(suite) ? [] : `--project=${suite}`));

if (!e2eOnly) run(process.execPath, [toolPath('vitest'), 'run', ...projects(VITEST_SUITES)]);

const browsers = projects(PLAYWRIGHT_SUITES);
if (browsers.length > 0) {
  const tags = Object.keys(TAGS).flatMap((tag) => (leftOut.has(tag) ? `@${tag}` : []));
  const filter = tags.length > 0 ? [`--grep-invert=${tags.join('|')}`] : [];
  const playwright = [
    toolPath('@playwright/test', 'playwright'),
    'test',
    ...args.slice(e2eOnly ? 1 : 0),
  ];
  run(...withDisplay([...playwright, ...browsers, ...filter]), {
    CHROMIUM: findChromium(),
    ELECTRON_EXEC_PATH: findElectron(),
    // The system's own spares electron-builder a download.
    ELECTRON_BUILDER_7ZIP_PATH: isLinux ? findSevenZip() : undefined,
  });
}
