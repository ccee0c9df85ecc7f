// npm runs this before it packs the project, or installs it from git or from a folder.
import { realpathSync } from 'node:fs';
import { writeNotices } from './lib/notices.mjs';
import { ensureBuilt, root } from './lib/project.mjs';

const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;

// It also runs this after installing the checkout's own dependencies, when nothing need be built.
const installingDependencies =
  !['pack', 'publish', 'link', 'run', 'run-script'].includes(npm_command ?? '') &&
  npm_config_global !== 'true' &&
  npm_config_local_prefix !== undefined &&
  realpathSync(npm_config_local_prefix) === realpathSync(root);

if (!installingDependencies) {
  ensureBuilt();
  writeNotices();
}
