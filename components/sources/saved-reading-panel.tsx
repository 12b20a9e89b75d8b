import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { DescriptionList } from '@/components/ui/description-list';
import { Panel } from '@/components/ui/panel';
import { DELIMITER_LABELS, ENCODING_LABELS, FORMAT_LABELS, type ReadOptions } from '@/lib/formats/read-options';

/** `storedSetId` is an import set on whose file the settings can be changed. */
export function SavedReadingPanel({
  options,
  storedSetId,
}: {
  options: ReadOptions;
  storedSetId: number | null;
}): ReactNode {
  const { format, encoding, delimiter, headerRow } = options;
  const saved = Object.entries({
    'File in the archive': options.entry,
    Format: format && FORMAT_LABELS[format],
    Encoding: encoding && (ENCODING_LABELS[encoding] ?? encoding),
    Separator: delimiter && (DELIMITER_LABELS[delimiter] ?? JSON.stringify(delimiter)),
    Sheet: options.sheet,
    'Header row': headerRow === 0 ? 'None' : headerRow,
    'Footer rows': options.footerRows,
    'Row path': options.rowPath,
    'Nested values': options.expand ? 'Expanded' : undefined,
  }).flatMap(([label, value]) => (value === undefined ? [] : { label, value }));
  return (
    <Panel
      title="How files are read"
      actions={
        storedSetId && (
          <LinkButton size="sm" href={`/import-sets/${storedSetId}?tab=reading`}>
            Change
          </LinkButton>
        )
      }
    >
      <div className="flex flex-col gap-2">
        {saved.length > 0 && <DescriptionList items={saved} />}
        <p className="text-muted">
          {saved.length ? 'The rest is' : 'The format, encoding and header row are'} worked out from each file.
        </p>
      </div>
    </Panel>
  );
}
