import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    ai: 'src/adapters/ai.ts',
    bullmq: 'src/bullmq.ts',
    http: 'src/http.ts',
    'human-only': 'src/human-only.ts',
    langchain: 'src/adapters/langchain.ts',
    'openai-agents': 'src/adapters/openai-agents.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  // TypeScript 7 has no JavaScript API, so its command writes the declarations.
  dts: { tsgo: { path: '../node_modules/.bin/tsc' } },
});
