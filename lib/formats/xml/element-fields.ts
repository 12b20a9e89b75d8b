import { checkColumnCount } from '../limits';
import type { Field } from '../tree/named-rows';

export interface XmlElement {
  name: string;
  attributes: [name: string, value: string][];
  content: (string | XmlElement)[];
}

type TextField = [label: string, text: string];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const isElement = (node: string | XmlElement) => typeof node !== 'string';
const hasText = ({ content }: XmlElement) => content.some((node) => typeof node === 'string' && node.trim() !== '');

function toXml(node: string | XmlElement): string {
  if (typeof node === 'string') return node.replace(/[&<>"]/g, (character) => ESCAPES[character]);
  const attributes = node.attributes.map(([name, value]) => ` ${name}="${toXml(value)}"`).join('');
  return `<${node.name}${attributes}>${innerXml(node)}</${node.name}>`;
}

/** Indentation between elements is layout, not data. */
function innerXml(element: XmlElement): string {
  const isLayout = !hasText(element) && element.content.some(isElement);
  return (isLayout ? element.content.filter(isElement) : element.content).map(toXml).join('');
}

function ownValue(element: XmlElement): string {
  return element.content.some(isElement) ? innerXml(element) : element.content.join('');
}

/** A row's attributes and child elements. A row with text of its own has that under the row's name. */
export function rowFields(row: XmlElement, expand: boolean): Field[] {
  const fields = partsOf(row, '', row.content.filter(isElement), expand);
  if (hasText(row)) fields.push([row.name, row.content.filter((node) => !isElement(node)).join('')]);
  return fields;
}

function partsOf(element: XmlElement, prefix: string, children: XmlElement[], expand: boolean): TextField[] {
  const byName = new Map<string, XmlElement[]>();
  for (const child of children) {
    const namesakes = byName.get(child.name);
    if (namesakes) namesakes.push(child);
    else byName.set(child.name, [child]);
  }
  const fields = element.attributes.map(([name, value]): TextField => {
    return [`${prefix}${byName.has(name) ? '@' : ''}${name}`, value];
  });
  for (const [name, namesakes] of byName) {
    const each = namesakes.map((child) => childFields(child, prefix + name, expand));
    for (const field of each.length === 1 ? each[0] : asLists(each)) fields.push(field);
  }
  return fields;
}

function childFields(child: XmlElement, label: string, expand: boolean): TextField[] {
  const children = expand && !hasText(child) ? child.content.filter(isElement) : [];
  if (children.length > 0) return partsOf(child, `${label}.`, children, expand);
  const own: TextField = [label, ownValue(child)];
  return child.attributes.length > 0 ? [own, ...partsOf(child, `${label}.`, [], expand)] : [own];
}

/** A repeated element fills the same columns as a single one would, each with a JSON array. */
function asLists(occurrences: TextField[][]): TextField[] {
  const lists = new Map<string, (string | null)[]>();
  for (const [index, fields] of occurrences.entries()) {
    for (const [label, text] of fields) {
      const list = lists.get(label) ?? new Array(occurrences.length).fill(null);
      checkColumnCount(lists.set(label, list).size);
      list[index] = text;
    }
  }
  return [...lists].map(([label, list]) => [label, JSON.stringify(list)]);
}
