import { readdirSync } from 'node:fs';
import { spawnRowgate } from '@/lib/cli/testing/rowgate-process';
import { startSftpServer } from '@/lib/connectors/testing/sftp-server';
import { expect, expectAccessible, lines, test } from './support/test';

test('an admin connects an SFTP folder, directly and then through a relay', async ({ page, signIn, install }) => {
  test.slow();
  const server = await startSftpServer();
  let relay: ReturnType<typeof spawnRowgate> | undefined;
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const fill = (label, value) => page.getByLabel(label, { exact: true }).fill(String(value));
  const enterSecrets = async () => {
    await fill('Private key', server.secrets.privateKey);
    await fill('Passphrase (optional)', server.secrets.passphrase);
  };
  const latestLoad = page.getByRole('list', { name: 'Latest loads' }).getByRole('listitem').first();
  try {
    await signIn('admin');
    await page.goto('/sources');
    await page.getByRole('link', { name: 'Connect a source' }).click();
    await fill('Name', 'HR export');
    await press('Test connection');
    await expect(page.getByText('Enter the host.')).toBeVisible();
    await fill('Host', server.settings.host);
    await fill('Port', server.settings.port);
    await fill('User name', server.settings.user);
    await page.getByLabel('Sign in with').selectOption('key');
    await enterSecrets();
    await fill('Folder', server.folder);
    await press('Save connection');
    await expect(page.getByText(server.settings.hostKey)).toBeVisible();
    await expectAccessible(page);
    await press('Trust this key');
    await expect(page.getByText('Signed in. 0 files match *.csv.')).toBeVisible();
    await press('Save connection');

    await press('Load now');
    await expect(latestLoad).toContainText('No file matches');
    const sourceUrl = page.url();
    server.put('people.csv', `code,name\n${'E1,Ada\n'.repeat(30)}`);
    await press('Test load 20 rows');
    await expect(latestLoad).toContainText('people.csv is a test load');
    await expectAccessible(page);

    await page.goto('/relays');
    await press('Add relay');
    await fill('Name', 'Head office');
    await press('Make its token');
    const [token] = /rgr_\S+/.exec(await page.getByLabel('Command', { exact: true }).inputValue()) ?? [];
    await press('Done');
    const env = { ROWGATE_RELAY_TOKEN: token, DATABASE_URL: undefined, ROWGATE_SECRET_KEY: undefined };
    relay = spawnRowgate(['relay', '--url', install.url], env);
    await expect(page.getByRole('cell', { name: 'Up', exact: true })).toBeVisible();
    await expectAccessible(page);

    const html = await (await page.goto(`${sourceUrl}/connection`))?.text();
    for (const secret of [server.secrets.passphrase, 'PRIVATE KEY']) expect(html).not.toContain(secret);
    await expect(async () => {
      await page.getByLabel('Connect', { exact: true }).selectOption({ index: 1 });
      await expect(page.getByText('Enter it again.').first()).toBeVisible({ timeout: 1000 });
    }).toPass();
    await enterSecrets();
    await press('Save connection');
    await press('Load now');
    await expect(latestLoad).toContainText('people.csv is staged');
    expect(await lines('select row_count from rowgate.import_set order by id')).toEqual(['20', '30']);
    expect(readdirSync(server.folder)).toEqual(['people.csv']);

    expect((await relay.stop()).stdout).toContain(`fetch at 127.0.0.1:${server.settings.port}: done`);
    await press('Load now');
    await expect(latestLoad).toContainText('The relay "Head office" is down');

    await signIn('analyst');
    await page.goto(`${sourceUrl}/connection`);
    await expect(page).toHaveURL(/no-access/);
  } finally {
    await Promise.all([relay?.stop(), server.stop()]);
  }
});

test('a script’s rows are staged, and its connection can be removed', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/sources/connect?kind=script');
  await page.getByRole('textbox', { name: 'Load script' }).fill("import_set_table.insert({ city: 'Oslo' });");
  await page.getByLabel('Name', { exact: true }).fill('Cities');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save connection' }).click();
  await page.getByRole('button', { name: 'Load now' }).click();
  await page.getByRole('list', { name: 'Latest loads' }).getByRole('link').click();
  await expect(page.getByRole('cell', { name: 'Oslo' })).toBeVisible();

  await page.goBack();
  await page.getByRole('link', { name: 'Edit connection' }).click();
  await page.getByRole('button', { name: 'Remove connection' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Add a connection' })).toBeVisible();
});
