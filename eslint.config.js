import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const innerModules = { group: ["/static/js/*"], message: "A game's editor imports from /static/editor-kit.js." };

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"], // against the browserslist in package.json
  { settings: { lintAllEsApis: true, polyfills: ["Notification"] } }, // its uses allow for phones that lack it
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: ["error", "smart"] } },
  { files: ["src/driftboard/games/**"], rules: { "no-restricted-imports": ["error", { patterns: [innerModules] }] } },
];
