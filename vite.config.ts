import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const RAPIER_WITH_WASM_FILE = fileURLToPath(new URL('components/platform/rapierShim.ts', import.meta.url));

export default defineConfig(({ command }) => ({
  // Relative addresses let `dist` be served from any folder of any host.
  base: './',
  plugins: [
    react(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,woff2,svg,png,txt}'],
        clientsClaim: true,
        // The game answers at its own address alone, whatever the options. Other pages in its folder are the host's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/^/],
      },
      manifest: {
        name: 'Fizz & Mortar',
        short_name: 'Fizz & Mortar',
        description: 'Brew banned soda, open the town, raise a tower.',
        display: 'standalone',
        background_color: '#2f2747',
        theme_color: '#2f2747',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        ],
      },
    }),
  ],
  // The shim saves 200 kB of download, but works only in a build.
  resolve: {
    alias: command === 'build' ? [{ find: '@dimforge/rapier3d-compat', replacement: RAPIER_WITH_WASM_FILE }] : [],
  },
  build: { chunkSizeWarningLimit: 1600 },
  server: { host: '127.0.0.1' },
  test: {
    include: ['{lib,components,scripts,tests}/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: 2,
    // The rules run as plain modules, which is far quicker for a long simulation than through the test runner's own loader.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [/\/(lib|scripts)\/(?!.*\.test\.ts$)/] } },
  },
}));
