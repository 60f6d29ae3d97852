import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "*/module", "host/pages", "web-demo/dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from documents and records must never be parsed as markup.",
        })),
      ],
    },
  },
];
