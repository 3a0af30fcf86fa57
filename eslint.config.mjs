import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each layer may import only the layers before it. */
const LAYERS = [
  'math',
  'conventions',
  'scene',
  'formats',
  'pipeline',
  'inspect',
  'mistakes',
  'drawing',
  'figure',
  'practice',
  'deck',
  'book',
];
const WITHOUT_DOM = LAYERS.slice(0, LAYERS.indexOf('drawing'));
const FRAMEWORKS = ['react', 'react-dom', 'react-dom/*', 'next', 'next/*'];

const forbid = (files, group) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

export default defineConfig(
  globalIgnores([
    '.next',
    '.generated',
    '.prefixed',
    'out',
    'public',
    'test-results',
    'next-env.d.ts',
  ]),
  js.configs.recommended,
  typescript.configs.strict,
  // tsc reports undefined names, and knows each file's globals.
  { rules: { 'no-undef': 'off' } },
  {
    files: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression:matches([callee.name="forAll"], [callee.object.name="fc"][callee.property.name="assert"])',
          message: 'Await it, or the test ends before the property is checked.',
        },
      ],
    },
  },
  { files: ['components/**', 'app/**'], ...hooks.configs.flat.recommended },
  LAYERS.map((layer, index) =>
    forbid(`lib/${layer}/**`, [
      ...LAYERS.slice(index + 1).flatMap((later) => [
        `@/lib/${later}/*`,
        `../${later}/*`,
        `../../${later}/*`,
      ]),
      ...FRAMEWORKS,
      '@/components/*',
      '@/content/*',
      '@/app/*',
    ]),
  ),
  {
    files: WITHOUT_DOM.map((layer) => `lib/${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'ImageData',
      ],
    },
  },
  forbid('content/**/*.ts', [...FRAMEWORKS, '@/components/*', '@/app/*']),
  forbid('components/**/*.{ts,tsx}', ['@/app/*']),
);
