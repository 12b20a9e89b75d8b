import { cleanText } from '@/lib/targets/key-text';

const LONGEST_NAME = 30;
const KEPT_AT_EACH_END = 14;
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff\0]/g;

export function labelOf(header: string): string {
  return cleanText(header.replace(INVISIBLE, '')).toWellFormed();
}

export function unnamedLabel(position: number): string {
  return `Column ${position + 1}`;
}

/** ServiceNow's name for a header: `Site Phone #` is `u_site_phone__`. */
export function columnName(header: string): string {
  const plain = labelOf(header)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}_]/gu, '_');
  const name = [...(plain.startsWith('u_') ? plain : `u_${plain}`)];
  if (name.length > LONGEST_NAME) name.splice(KEPT_AT_EACH_END, name.length - 2 * KEPT_AT_EACH_END, '_');
  return name.join('');
}
