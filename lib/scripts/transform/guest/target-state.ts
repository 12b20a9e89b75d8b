import type { Value } from '@/lib/targets/types';
import { RecordState } from '../../glide/guest/record-state';
import type { ScriptValue } from '../../glide/wire';
import { hostCaller } from '../../sandbox/guest/bridge';
import type { TransformHost } from '../wire';

const host = hostCaller<TransformHost>();

/** The row's target. The engine holds its values, and may change them between any two scripts. */
export class TargetState extends RecordState {
  isStale = true;

  loaded(): this {
    if (this.isStale) {
      const { values, stored, before } = host('target');
      this.isStale = false;
      this.values = values;
      this.stored = stored;
      this.before = before;
      this.id = stored?.[this.table.keyPlace] ?? null;
    }
    return this;
  }

  moveTo(): never {
    throw new Error('target stays on its row’s record. Use a new GlideRecord for any other.');
  }

  protected convert(place: number, value: ScriptValue, asDisplayed: boolean): Value {
    return host('setTarget', place, value, asDisplayed);
  }

  protected save(): Value[] {
    return host('saveTarget');
  }
}
