import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['www/pkg/', 'dist/', 'target/', 'fuzz/', 'test-results/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['sw.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
  // Tests run in Node, and pass functions to the browser.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
