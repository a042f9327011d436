import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["page/js/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["page/service-worker.js"],
    languageOptions: {
      globals: { ...globals.serviceworker, RELEASE: "readonly", FILES: "readonly" },
    },
  },
];
