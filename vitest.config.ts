import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['{app,components,db,lib}/**/*.test.ts'],
    globalSetup: ['db/testing/global-setup.ts'],
    env: { ROWGATE_SECRET_KEY: 'a key for tests, kept out of the data folder' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
