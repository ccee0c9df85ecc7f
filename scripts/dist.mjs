// Builds the installers for this system into dist/. Arguments go to electron-builder.
import { writeNotices } from './lib/notices.mjs';
import { ensureBuilt, run, toolPath } from './lib/project.mjs';

ensureBuilt();
writeNotices();
run(process.execPath, [toolPath('electron-builder'), ...process.argv.slice(2), '--publish=never']);
