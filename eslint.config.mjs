import { join } from 'node:path';
import js from '@eslint/js';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const SERVICES = ['opponent', 'formats', 'storage', 'funkit', 'emulator'];
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

/** A folder of the renderer imports only those before it, so that no two can form a cycle. */
const RENDERER = [
  ...['lib', 'state', 'ui', 'board', 'rules', 'fleets', 'editor', 'kit', 'game'],
  ...['workbench', 'help', 'layouts', 'history', 'funkits', 'battle', 'invitation'],
  ...['setup', 'shell', 'guest'],
];

const folders = (...names) => `^(\\.\\./)+(main/)?(${names.join('|')})/`;
const ELECTRON = '^electron$';
const NODE = '^node:';

/** Imports run one way: hosts → app → services → engine → common. */
const layer = (folder, ...forbidden) => ({
  files: [`${folder}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: forbidden.map((regex) => ({
          regex,
          message: `${folder} may not import this: see docs/internals/architecture.md.`,
        })),
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    plugins: { imports },
    settings: {
      'import-x/extensions': ['.ts', '.mjs', '.svelte'],
      'import-x/parsers': {
        [join(import.meta.dirname, 'scripts/lib/component-script-parser.mjs')]: ['.svelte'],
        '@typescript-eslint/parser': ['.ts'],
      },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.mjs'] })],
    },
    rules: {
      'imports/no-cycle': ['error', { ignoreExternal: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'PrivateIdentifier', message: 'Mark a member with `private`.' },
      ],
    },
  },
  { files: ['renderer/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['{common,main,preload,bench,scripts}/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    // Inner loops index typed arrays within bounds that the compiler cannot see.
    files: ['main/opponent/**', 'main/emulator/**', ...TESTS],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  layer('common', folders('main', 'preload', 'renderer'), ELECTRON, NODE),
  layer('renderer', folders('main', 'preload'), ELECTRON, NODE),
  ...RENDERER.map((folder, index) =>
    layer(
      `renderer/${folder}`,
      folders('main', 'preload', ...RENDERER.slice(index + 1)),
      ELECTRON,
      NODE,
    ),
  ),
  layer('preload', folders('main', 'renderer'), NODE),
  layer('main/engine', folders('hosts', 'app', 'renderer', ...SERVICES), ELECTRON, NODE),
  layer('main/workers', folders('hosts', 'app', 'renderer', 'engine', ...SERVICES), ELECTRON),
  ...SERVICES.map((service) =>
    layer(
      `main/${service}`,
      folders('hosts', 'app', 'renderer', ...SERVICES.filter((other) => other !== service)),
      ELECTRON,
    ),
  ),
  layer('main/app', folders('hosts', 'preload', 'renderer'), ELECTRON),
  layer('main/hosts', folders('preload', 'renderer')),
);
