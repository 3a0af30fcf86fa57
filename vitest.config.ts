import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['{lib,content,components,scripts,workers}/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
