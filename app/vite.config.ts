import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const api = `http://127.0.0.1:${process.env.PORT || "4000"}`;

export default defineConfig(({ command }) => ({
  plugins: [react()],
  // Relative links follow the page's <base>, so the built app also works under a proxy's path.
  base: command === "build" ? "./" : "/",
  build: {
    outDir: "../dist/app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "assets/LICENSES.md" },
    reportCompressedSize: false,
  },
  server: { proxy: { "^/(graphi?ql|campaigns|purses)": { target: api, ws: true } } },
}));
