import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import forgebook from "../../eslint.config.js";

export default defineConfig(forgebook, reactHooks.configs.flat.recommended);
