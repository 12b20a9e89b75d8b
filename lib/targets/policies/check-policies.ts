import { messageOf, RowgateError } from '@/lib/errors';
import { findColumn } from '../find-table';
import { createMatcher, type FollowWalk, isEmptyValue, type Walk } from '../query/match-query';
import { parseQuery } from '../query/parse-query';
import type { Catalog, DataPolicy, TargetTable, Value } from '../types';
import { comparable } from '../values/comparable';

type RecordValues = readonly (Value | undefined)[];

export interface Breach {
  field: string;
  message: string;
}

export interface PolicyCheck {
  walks: Walk[];
  /**
   * Takes the record as it is stored (null for an insert) and as it would be saved. In the latter, `undefined` is a
   * value that the database has yet to make.
   */
  breaches(before: RecordValues | null, after: RecordValues, follow: FollowWalk): Breach[];
}

/** A policy that no longer fits its table throws: passing over it would let through what it was meant to stop. */
export function createPolicyCheck(policies: DataPolicy[], table: TargetTable, catalog: Catalog): PolicyCheck {
  const checks = policies.map((policy) => {
    try {
      return compilePolicy(policy, table, catalog);
    } catch (error) {
      const message = `Correct the data policy “${policy.name}” of ${table.name}, or turn it off. ${messageOf(error)}`;
      throw new RowgateError('invalid', message);
    }
  });
  return {
    walks: checks.flatMap((check) => check.walks),
    breaches: (before, after, follow) => checks.flatMap((check) => check.breaches(before, after, follow)),
  };
}

/** Throws, by name, if the policy speaks of a field or operator that does not exist. */
export function compilePolicy(policy: Omit<DataPolicy, 'id'>, table: TargetTable, catalog: Catalog): PolicyCheck {
  const { walks, matches } = createMatcher(parseQuery(policy.condition, table, catalog).filters, table, catalog);
  const locate = (name: string) => {
    const column = findColumn(table, name);
    return { column, index: table.columns.indexOf(column), key: comparable(column.type) };
  };
  const mandatory = policy.mandatory.map(locate);
  const readOnly = policy.readOnly.map(locate);
  const breach = (field: string, rule: string): Breach => ({
    field,
    message: `The data policy “${policy.name}” makes ${field} ${rule}`,
  });
  return {
    walks,
    breaches(before, after, follow) {
      const empty = mandatory.filter(
        ({ column, index }) => after[index] !== undefined && isEmptyValue(after[index], column),
      );
      const changed = readOnly.filter(({ index, key }) => {
        const [old, now] = [before?.[index], after[index]];
        if (old === undefined || now === undefined || old === now) return false;
        return !key || old === null || now === null || key(old) !== key(now);
      });
      if (empty.length + changed.length === 0 || !matches(after, follow)) return [];
      return [
        ...empty.map(({ column }) => breach(column.name, 'mandatory. Give it a value.')),
        ...changed.map(({ column, index }) => {
          const old = before?.[index] ?? null;
          return breach(column.name, `read-only. Leave it ${old === null ? 'empty' : `as “${old}”`}.`);
        }),
      ];
    },
  };
}
