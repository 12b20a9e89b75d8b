import { parseAsBoolean, parseAsInteger, parseAsNativeArrayOf, parseAsString } from 'nuqs/server';

/** A repair's choices are in the URL, so that support can prepare one and send it to an admin. */
export const repairParams = {
  step: parseAsInteger.withDefault(1),
  only: parseAsInteger,
  possible: parseAsBoolean.withDefault(false),
  except: parseAsNativeArrayOf(parseAsInteger).withDefault([]),
  set: parseAsString,
  keep: parseAsNativeArrayOf(parseAsString).withDefault([]),
};
