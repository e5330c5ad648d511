import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "data/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["plugin/client/**"],
    languageOptions: { globals: globals.browser },
    // Names and chat are always text.
    rules: {
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**", "tests/support/browser.js"], languageOptions: { globals: globals.browser } },
];
