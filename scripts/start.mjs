import { join } from 'node:path';
import { ensureBuilt, root, run } from './lib/project.mjs';

ensureBuilt();
run(process.execPath, [join(root, 'out', 'main', 'cli.js'), ...process.argv.slice(2)]);
