// Runs every suite that this machine can, and names those that it cannot.
// `e2e` as the first argument leaves out the unit tests; other arguments go to Playwright.
import { ensureBuilt, run, toolPath } from './lib/project.mjs';
import {
  findChromium,
  findElectron,
  findSevenZip,
  installLine,
  provide,
  TOOLS,
  withDisplay,
} from './lib/tools.mjs';

const args = process.argv.slice(2);
const e2eOnly = args[0] === 'e2e';
const isLinux = process.platform === 'linux';

/** @type {Record<string, import('./lib/tools.mjs').Tool[]>} */
const NEEDS = {
  ...(e2eOnly ? {} : { unit: [], firmware: [TOOLS.make, TOOLS.cc, TOOLS.avrGcc] }),
  avr: [TOOLS.avrGcc],
  pty: [TOOLS.cc, TOOLS.simavr, TOOLS.udev],
  dfu: [TOOLS.cc, TOOLS.avrGcc, TOOLS.dfuProgrammer],
  udev: [TOOLS.udev, TOOLS.umockdev],
  chromium: [TOOLS.chromium],
  electron: [TOOLS.xvfb],
  installed: [TOOLS.xvfb, TOOLS.git, ...(isLinux ? [TOOLS.sevenZip] : [])],
};

ensureBuilt();
const missing = provide(Object.values(NEEDS).flat());
if (missing.length > 0 && isLinux && process.env.CI === 'true') {
  console.error(`CI needs every system package. Run: ${installLine(missing)}`);
  process.exit(1);
}

const electron = findElectron();

/** @type {Map<string, string>} */
const leftOut = new Map();
for (const [suite, tools] of Object.entries(NEEDS)) {
  const lacking = tools.filter((tool) => missing.includes(tool));
  if (lacking.length > 0) leftOut.set(suite, `On Debian or Ubuntu: ${installLine(lacking)}`);
  else if (!electron && (suite === 'electron' || suite === 'installed')) {
    leftOut.set(suite, 'The Electron binary could not be downloaded. Try: npx install-electron');
  }
}
process.on('exit', () => {
  for (const [suite, remedy] of leftOut) console.log(`Left out the ${suite} suite. ${remedy}`);
});

/** @param {string[]} suites */
const projects = (...suites) =>
  suites.filter((suite) => !leftOut.has(suite)).map((suite) => `--project=${suite}`);

if (!e2eOnly) {
  run(process.execPath, [
    toolPath('vitest'),
    'run',
    ...projects('unit', 'firmware', 'pty', 'dfu', 'udev'),
  ]);
}

const browsers = projects('electron', 'chromium', 'installed');
if (browsers.length > 0) {
  const tags = ['avr', 'pty', 'dfu'].filter((tag) => leftOut.has(tag)).map((tag) => `@${tag}`);
  const filter = tags.length > 0 ? [`--grep-invert=${tags.join('|')}`] : [];
  const playwright = [
    toolPath('@playwright/test', 'playwright'),
    'test',
    ...args.slice(e2eOnly ? 1 : 0),
  ];
  run(...withDisplay([...playwright, ...browsers, ...filter]), {
    CHROMIUM: findChromium(),
    ELECTRON_EXEC_PATH: electron,
    // The system's own spares electron-builder a download.
    ELECTRON_BUILDER_7ZIP_PATH: isLinux ? findSevenZip() : undefined,
  });
}
