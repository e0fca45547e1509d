import { defineConfig } from 'vite';

// The command is bundled whole, so that installing Parlour installs no other package.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/parlour.ts',
    outDir: 'dist-cli',
    target: 'node20',
    license: { fileName: 'licences.txt' },
  },
});
