// Bundling strips the licence texts that libraries and fonts require to travel with them.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './project.mjs';

const SHIPPED_FOLDERS = ['common', 'main', 'preload', 'renderer'];
const SHIPPED_FILE = /(?<!\.test)\.(ts|svelte|css)$/;
const IMPORTED_PACKAGE = /(?:from|import|url)[\s(]+['"]((?:@[\w.-]+\/)?\w[\w.-]*)['"/]/g;

/** Electron's notices come with its binary. */
const NOT_BUNDLED = ['electron', 'electron-vite', 'vite', 'vitest'];

/**
 * @param {string} folder
 * @returns {string[]} The names of the packages that the product's code in a folder imports.
 */
function importsUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'testing' ? [] : importsUnder(path);
    if (!SHIPPED_FILE.test(entry.name)) return [];
    return [...readFileSync(path, 'utf8').matchAll(IMPORTED_PACKAGE)].map(([, name = '']) => name);
  });
}

/**
 * @param {string} name
 * @param {string} from
 * @returns {string | undefined} The folder that Node would load the package from.
 */
function findPackage(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return from.length > root.length ? findPackage(name, dirname(from)) : undefined;
}

/**
 * @param {string} folder
 * @returns {{ name: string, version: string, license?: string, dependencies?: object }}
 */
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** @returns {string[]} The folders of the imported packages, and of all that they depend on. */
function shippedPackages() {
  const imported = SHIPPED_FOLDERS.flatMap((folder) => importsUnder(join(root, folder)));
  const folders = new Set(
    imported.flatMap((name) => (NOT_BUNDLED.includes(name) ? [] : (findPackage(name, root) ?? []))),
  );
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const dependency = findPackage(name, folder);
      if (dependency && !name.startsWith('@types/')) folders.add(dependency);
    }
  }
  return [...folders];
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license = 'see below' } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes out/THIRD-PARTY-NOTICES.txt. */
export function writeNotices() {
  const notices = [...new Set(shippedPackages().map(noticeOf))].sort();
  const preface = 'Funkit Battleships contains all or part of these libraries and fonts.';
  const text = [preface, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`);
  writeFileSync(join(root, 'out', 'THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}
