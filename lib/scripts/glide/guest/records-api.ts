import { scope } from '../../sandbox/guest/bridge';
import type { BusinessRule } from '../../types';
import { useBusinessRules } from './business-rules';
import { aggregateOn, GlideAggregate } from './glide-aggregate';
import { GlideElement, giveElementsTextMethods } from './glide-element';
import { GlideRecord, recordOn } from './glide-record';
import { gs } from './gs';
import { RecordState } from './record-state';
import { installStandardApi } from './standard-api';
import { records, tableNamed } from './tables';
import { defineMethods } from './values';

/** What scripts call with `new` and a table's name. */
function constructorOf(prototype: object, open: (state: RecordState) => object): unknown {
  function construct(name: unknown): object {
    return open(new RecordState(tableNamed(String(name))));
  }
  construct.prototype = prototype;
  return construct;
}

/** The standard API, and the part that reads and writes records. The host must give `recordsHost`. */
export function installRecordsApi(rules: BusinessRule[]): void {
  const glideRecord = constructorOf(GlideRecord.prototype, recordOn);
  Object.assign(scope, {
    GlideRecord: glideRecord,
    GlideRecordSecure: glideRecord,
    GlideAggregate: constructorOf(GlideAggregate.prototype, aggregateOn),
    GlideElement,
  });
  defineMethods(gs, { tableExists: (name: unknown) => records('table', String(name)) !== null });
  installStandardApi();
  giveElementsTextMethods();
  useBusinessRules(rules);
}
