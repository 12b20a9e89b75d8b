import { expect, test } from 'vitest';
import { read } from '../testing/read';

const xml = (text, options = {}) => read('a.xml', text, options);
const firstRow = ({ labels, rows }) => Object.fromEntries(labels.map((label, at) => [label, rows[0][at]]));

test('attributes and children are columns, without their namespace prefixes', async () => {
  const file = await xml(
    '<h:staff xmlns:h="urn:h">\n<h:p\n id="1" name="a"><h:name>Zo&#235; <![CDATA[<b>]]></h:name><dept code="HR">People</dept><x xsi:nil="true"/></h:p>\n<p id="2"/></h:staff>',
  );
  expect(firstRow(file)).toEqual({ id: '1', '@name': 'a', name: 'Zoë <b>', dept: 'People', 'dept.code': 'HR', x: '' });
  expect(file.cells[1].slice(0, 2)).toEqual(['2', undefined]);
  expect(file.lines).toEqual([2, 4]);
});

test('nested elements stay fragments unless expanded, and repeats are JSON arrays', async () => {
  const text =
    '<s><p><home>\n <city>A &amp; B</city>\n</home><tag>a</tag><tag>b</tag><job><n>1</n></job><job><m>2</m></job></p></s>';
  expect(firstRow(await xml(text, { rowPath: '//p' }))).toEqual({
    home: '<city>A &amp; B</city>',
    tag: '["a","b"]',
    job: '["<n>1</n>","<m>2</m>"]',
  });
  expect(firstRow(await xml(text, { rowPath: '/*/p', expand: true }))).toEqual({
    'home.city': 'A & B',
    tag: '["a","b"]',
    'job.n': '["1",null]',
    'job.m': '[null,"2"]',
  });
});

test.each([
  ['<s><meta><a>1</a><b>1</b><c>1</c></meta><l><p><id>1</id></p><p><id>2</id></p></l></s>', '/s/l/p', ['id']],
  ['<s><p><id>1</id><t n="1"/><t n="2"/><t n="3"/></p><p><id>2</id></p></s>', '/s/p', ['id', 't', 't.n']],
  ['<s><p><id>1</id><name>Ida</name></p></s>', '/s/p', ['id', 'name']],
  ['<s><p><id>1</id><a/><b/><t n="1"/><t n="2"/></p></s>', '/s/p', ['id', 'a', 'b', 't', 't.n']],
  ['<ids><id>1</id><id>2</id></ids>', '/ids/id', ['id']],
  ['<s><row><field name="id">1</field><field name="n">2</field></row></s>', '/s/row', ['id', 'n']],
])('the rows of %s are at %s', async (text, rowPath, labels) => {
  expect(await xml(text)).toMatchObject({ reading: { rowPath }, labels });
});

test.each(['<staff/>', '<staff count="0">\n</staff>'])('%j has no rows', async (text) => {
  expect((await xml(text)).rows).toEqual([]);
});

test('a record of another name beside the rows is reported', async () => {
  const file = await xml('<s><p><id>1</id></p><p><id>2</id></p><temp><id>3</id></temp><temp><id>4</id></temp></s>');
  expect(file.notes).toMatch(/"\/s\/temp".*set the row path/);
});

test.each([
  ['<!DOCTYPE s [<!ENTITY e "Ida">]><s><p><id>&e;</id></p></s>', {}, /never expanded/],
  ['<!DOCTYPE s [<!ENTITY e SYSTEM "names.txt">]><s><p><id>&e;</id></p></s>', {}, /never expanded/],
  ['<s><p><id>1</id></p>\n<p><id>2', {}, /Line 2 is not valid XML/],
  ['<s><p><id>1</id></p></s>', { rowPath: '/s/q' }, /no rows at.*"\/s\/p"/],
  ['<s><p><id>1</id></p></s>', { rowPath: '/s/p[1]' }, /not a plain path/],
])('%j with %j is refused', (text, options, message) => expect(xml(text, options)).rejects.toThrow(message));
