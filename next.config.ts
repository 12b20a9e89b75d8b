import type { NextConfig } from 'next';

const config: NextConfig = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // In development, Next would print each action's arguments, passwords among them.
  logging: { serverFunctions: false },
  turbopack: { root: import.meta.dirname },
  // `npm test` runs the type checker, so a build need not.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: [
    '@dbos-inc/dbos-sdk',
    '@e965/xlsx',
    'jschardet',
    'ldapts',
    'mysql2',
    'postgres',
    'ssh2',
    'quickjs-emscripten',
  ],
  // The content security policy needs a nonce for each request, so proxy.ts sets that.
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'X-Frame-Options', value: 'DENY' },
        { key: 'Referrer-Policy', value: 'same-origin' },
        { key: 'Cross-Origin-Opener-Policy', value: 'same-origin' },
      ],
    },
  ],
  experimental: { agentUpgrade: false, serverMinification: false, turbopackSourceMaps: false },
};

export default config;
