import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

// The development server injects styles as it reloads them, which the page's policy forbids.
const inlineStylesWhileDeveloping: Plugin = {
  name: 'inline-styles-while-developing',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'"),
};

// Everything but serialport's native binding is bundled. The targets are those of Electron 25,
// the oldest that the tests run on.
export default defineConfig({
  main: {
    build: {
      target: 'node18',
      rolldownOptions: {
        input: {
          electron: 'main/hosts/electron/main.ts',
          cli: 'main/hosts/cli/main.ts',
          'opponent-worker': 'main/opponent/worker/main.ts',
          'fleet-worker': 'main/app/fleet-work/worker.ts',
          'emulator-worker': 'main/emulator/worker.ts',
          'recognise-worker': 'main/app/original/worker.ts',
          'splice-worker': 'main/app/splicing/worker.ts',
        },
        external: ['bufferutil', 'utf-8-validate'],
        output: {
          format: 'cjs',
          // Chunks stay beside the entries, since paths.ts counts folders from its own.
          chunkFileNames: '[name]-[hash].js',
          // A true import() cannot reach into the asar.
          dynamicImportInCjs: false,
        },
      },
    },
  },
  preload: {
    build: {
      target: 'node18',
      rolldownOptions: { input: { bridge: 'preload/bridge.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false }), inlineStylesWhileDeveloping],
    build: {
      target: 'chrome114',
      outDir: 'out/renderer',
      minify: true,
      // One flat folder with nothing inlined, for the browser host and the content security policy.
      assetsDir: '',
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
});
