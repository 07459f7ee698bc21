import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react(), tailwindcss()],
  build: {
    outDir: "../glassbox/api/page",
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "assets/script-licences.txt" },
    // For scripts/size.js, which removes it.
    manifest: "manifest.json",
  },
  server: { proxy: { "/v1": "http://127.0.0.1:8000" } },
});
