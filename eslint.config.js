import js from "@eslint/js";
import globals from "globals";

const innerModules = { group: ["/static/js/*"], message: "A game's editor imports from /static/editor-kit.js." };

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: ["error", "smart"] } },
  { files: ["src/driftboard/games/**"], rules: { "no-restricted-imports": ["error", { patterns: [innerModules] }] } },
];
