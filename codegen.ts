import type { CodegenConfig } from '@graphql-codegen/cli';

const typing = {
  useTypeImports: true,
  strictScalars: true,
  scalars: { DateTime: 'string', JSON: 'unknown' },
};

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'cli/src/generated/': {
      documents: ['cli/src/client/operations/*.ts', 'cli/src/hook/operations.ts'],
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      // As strings, so that a client command starts without loading graphql.
      config: { ...typing, documentMode: 'string', enumType: 'const', importExtension: '.ts' },
    },
    'admin-ui/src/generated/': {
      documents: ['admin-ui/src/**/*.{ts,tsx}', '!admin-ui/src/generated/**'],
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: typing,
    },
    // As text, so that the SDK does not load graphql.
    'sdk/src/generated/': {
      documents: 'sdk/src/*.graphql',
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: { ...typing, documentMode: 'string' },
    },
  },
};

export default config;
