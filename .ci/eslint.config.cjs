// The packages are found through NODE_PATH, which .ci/run sets.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["assets/probes/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["assets/page/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
