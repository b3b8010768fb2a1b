// For the page's scripts. Run from the top of the tree.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: ["tsconfig.json", "tsconfig.worker.json"], tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // The type checker knows the browser's names.
      "no-undef": "off",
      "eqeqeq": "error",
      "max-len": ["error", 120],
      "max-lines-per-function": ["error", 80],
    },
  },
];
