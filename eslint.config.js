import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build"] },
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: { eqeqeq: ["error", "always", { null: "ignore" }], "prefer-const": "error", "no-var": "error" },
    },
    { files: ["tests/**", "bench/**", "scripts/**", "platforms/web/site/**"], languageOptions: { globals: globals.node } },
];
