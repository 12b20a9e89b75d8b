import { z } from 'zod';

export const PREVIEW_ROWS = 20;

const positiveInteger = z.coerce.number().pipe(z.int32().positive());

/** Which rows the editor previews: `PREVIEW_ROWS` of them, from `firstRow`. */
export const previewWindowSchema = z.object({ importSetId: positiveInteger, firstRow: positiveInteger });

export type PreviewWindow = z.output<typeof previewWindowSchema>;
