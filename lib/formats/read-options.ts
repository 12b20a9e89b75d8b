import { z } from 'zod';

export const FORMATS = ['delimited', 'xlsx', 'xls', 'xml', 'json', 'jsonl', 'script'] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_LABELS: Record<Format, string> = {
  delimited: 'Delimited text',
  xlsx: 'Excel workbook',
  xls: 'Excel 97-2003 workbook',
  xml: 'XML',
  json: 'JSON',
  jsonl: 'JSON Lines',
  script: 'Parsed by script',
};

/** The separators that are detected, the likeliest to be part of a value last. Any other can be set. */
export const DELIMITER_LABELS: Record<string, string> = { '\t': 'tab', '|': 'bar', ';': 'semicolon', ',': 'comma' };

/** Encodings to offer. Any name in the WHATWG Encoding Standard can be set. */
export const ENCODING_LABELS: Record<string, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16, little-endian',
  'utf-16be': 'UTF-16, big-endian',
  'windows-1252': 'Western European (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  'iso-8859-15': 'Western European (ISO 8859-15)',
  macintosh: 'Western European (Mac)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-jp': 'Japanese (EUC)',
  gb18030: 'Simplified Chinese (GB 18030)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC)',
};

/** How to read a file. Whatever is left out is worked out from the file. */
export const readOptionsSchema = z.strictObject({
  format: z.enum(FORMATS).optional(),
  encoding: z.string().min(1).optional(),
  delimiter: z
    .string()
    .regex(/^[^"\r\n\ufeff]{1,8}$/, 'A separator is up to 8 characters, with no quote or line end.')
    .optional(),
  /** The header's line or sheet row, from 1. With 0 there is no header. */
  headerRow: z.int().min(0).optional(),
  /** Rows at the end that are not data. */
  footerRows: z.int().min(0).max(1000).optional(),
  sheet: z.union([z.int().min(1), z.string().min(1)]).optional(),
  rowPath: z.string().min(1).optional(),
  /** Whether nested objects and elements become columns of their own, or stay whole, as they do by default. */
  expand: z.boolean().optional(),
  /** Which file of a zip archive to read. */
  entry: z.string().min(1).optional(),
  /** A parsing script, which is given each line. */
  script: z.string().min(1).optional(),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;
