import { parseAsString, useQueryStates } from 'nuqs';
import { useTransition } from 'react';

/** A filter kept in the URL. Changing it asks the server for the first page again. */
export function useUrlFilter(
  param: string,
): [value: string | null, set: (value: string | null) => void, pending: boolean] {
  const [pending, startTransition] = useTransition();
  const [values, setValues] = useQueryStates(
    { value: parseAsString, page: parseAsString, row: parseAsString },
    { urlKeys: { value: param }, shallow: false, startTransition },
  );
  return [values.value, (value) => void setValues({ value: value || null, page: null, row: null }), pending];
}
