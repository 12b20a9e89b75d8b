import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** Keeps each email's recipient, subject and text. It turns away the addresses in `refused`. */
export async function startMailServer() {
  const account = { user: 'rowgate', password: 'mail password 81' };
  const received = [];
  const refused = new Set();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _, done) =>
      done(username === account.user && password === account.password ? null : new Error('Wrong password'), {
        user: username,
      }),
    onRcptTo: ({ address }, _, done) => done(refused.has(address) ? new Error('Mailbox full') : null),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      const body = raw.slice(raw.indexOf('\r\n\r\n')).replaceAll('=\r\n', '').replaceAll('=3D', '=');
      received.push({ to: envelope.rcptTo[0].address, subject: raw.match(/^Subject: (.*)/m)[1], body });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address();
  const settings = { host: '127.0.0.1', port, security: 'none', from: 'rowgate@example.test', ...account };
  return { settings, received, refused, stop: () => new Promise((done) => server.close(done)) };
}

/** Checks signatures as a receiver would. It answers with the statuses in `answers`, then with 204. */
export async function startWebhookReceiver() {
  const key = randomBytes(32);
  const received = [];
  const answers = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signature } = request.headers;
    const expected = createHmac('sha256', key).update([id, timestamp, body].join('.')).digest('base64');
    received.push({ id, isSigned: signature === `v1,${expected}`, ...JSON.parse(body) });
    response.writeHead(answers.shift() ?? 204, { location: '/elsewhere', connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/hooks/private-path`;
  const webhook = { url, secret: `whsec_${key.toString('base64')}` };
  return { webhook, received, answers, stop: () => new Promise((done) => server.close(done)) };
}
