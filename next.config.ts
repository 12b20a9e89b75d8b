import type { NextConfig } from 'next';

const config: NextConfig = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  turbopack: { root: import.meta.dirname },
  // `npm test` runs the type checker, so a build need not.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ['@dbos-inc/dbos-sdk', '@e965/xlsx', 'jschardet', 'postgres', 'quickjs-emscripten'],
  experimental: { agentUpgrade: false, serverMinification: false, turbopackSourceMaps: false },
};

export default config;
