import { Fragment, type ReactNode } from 'react';
import { VisibleText } from '@/components/staging/visible-text';
import { Code } from '@/components/ui/code';
import { DescriptionList } from '@/components/ui/description-list';
import { DrawerSection } from '@/components/ui/drawer';
import type { KeyPart, StepExplanation } from '@/lib/history/explain-row';
import { RecordLink } from './record-link';

function Key({ parts }: { parts: KeyPart[] }): ReactNode {
  if (parts.length === 0) return 'The map has none, so every row is inserted.';
  return parts.map(({ field, text, isScripted }, index) => (
    <Fragment key={field}>
      {index > 0 && ' and '}
      <Code>{field}</Code>
      {isScripted
        ? ', from its script'
        : text !== undefined &&
          (text.trim() ? (
            <>
              {' '}
              is “<VisibleText text={text} />”
            </>
          ) : (
            ' is blank'
          ))}
    </Fragment>
  ));
}

/** The key that was tried, and the records that it found. */
export function RowMatch({ step: { outcome, key, record, otherMatches } }: { step: StepExplanation }): ReactNode {
  const isNew = outcome.state === 'inserted';
  const items = [
    key && { label: outcome.matchedOn ? 'Found by' : 'Key', value: <Key parts={key} /> },
    record && !isNew && { label: 'Matched', value: <RecordLink record={record} /> },
    isNew && key?.length !== 0 && { label: 'Matched', value: 'No record' },
    record && isNew && { label: 'New record', value: <RecordLink record={record} /> },
    otherMatches.length > 0 && {
      label: 'Also matched',
      value: otherMatches.map((other) => (
        <p key={other.id}>
          <RecordLink record={other} />
        </p>
      )),
    },
  ].flatMap((item) => item || []);
  return (
    items.length > 0 && (
      <DrawerSection title="Match">
        <DescriptionList items={items} />
      </DrawerSection>
    )
  );
}
