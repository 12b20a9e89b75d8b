import { expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { fileStem } from './file-stem';
import { suggestSources } from './suggest-sources';
import { loadText, uploadText } from './testing/upload';

useDatabase();

test.each([
  ['hr_export_2026-01-05.csv', 'hr_export'],
  ['20260105T0300_people.csv.gz', 'people'],
  ['Sites 05.01.2026 (2).xlsx', 'Sites'],
  ['q3 sales.csv', 'q3 sales'],
  ['acme.users.csv', 'acme.users'],
  ['2026.csv', '2026'],
  ['.csv', 'csv'],
])('the files of a feed like %s are known as %s', (name, stem) => {
  expect(fileStem(name)).toBe(stem);
});

test('a source is offered for a file with its name or its columns, and for no other', async () => {
  await loadText('hr_2026-01-05.csv', 'Id,Name,Team\n1,Ida,Sales\n', 'People');
  await loadText('sites.csv', 'Id,City,Country\n1,Oslo,NO\n', 'Sites');
  const offered = async (name, text) =>
    (await suggestSources(await uploadText(name, text))).map((source) => source.name);
  expect(await offered('HR_2026-02-01.csv', '"unreadable')).toEqual(['People']);
  expect(await offered('export.csv', 'Id;City;Country;Zip\n1;Oslo;NO;0150\n')).toEqual(['Sites']);
  expect(await offered('orders.csv', 'Id,Total\n1,2\n')).toEqual([]);
  const [alike] = await suggestSources(await uploadText('export.csv', 'Id;City;Country;Zip\n1;Oslo;NO;0150\n'));
  expect(alike.isLikely).toBe(false);
});
