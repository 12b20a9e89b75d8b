import { OAuth2Server } from 'oauth2-mock-server';

/** A provider that signs in whoever `claims` describes, without asking. */
export async function startOidcServer() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate('RS256');
  await server.start(0, '127.0.0.1');
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    claims: {},
    settings: {
      label: 'Example ID',
      issuer: server.issuer.url,
      clientId: 'rowgate',
      clientSecret: 'client-secret-57',
      scopes: '',
      roleClaim: 'groups',
      roles: { admin: ['it-admins'], analyst: ['hr', 'audit'], support: ['desk'] },
    },
    stop: () => server.stop(),
  };
  server.service.on('beforeTokenSigning', ({ payload }) => Object.assign(payload, provider.claims));
  return provider;
}
