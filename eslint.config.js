import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build"] },
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: { eqeqeq: ["error", "always", { null: "ignore" }], "prefer-const": "error", "no-var": "error" },
    },
    { files: ["tests/**", "bench/**", "scripts/**", "platforms/web/site/**", "tools/play/web/site.js"], languageOptions: { globals: globals.node } },
];
