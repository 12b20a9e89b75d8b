import { notFound } from 'next/navigation';
import { isRowgateError } from '@/lib/errors';

/** Shows the not-found page when a lookup finds nothing, or says `not_found`. */
export async function orNotFound<Found>(lookup: Promise<Found>): Promise<NonNullable<Found>> {
  const found = await lookup.catch((error) => {
    if (!isRowgateError(error) || error.code !== 'not_found') throw error;
  });
  return found ?? notFound();
}

/** An id from the URL, small enough for an integer column. */
export function idParam(text: string | string[] | undefined): number {
  return typeof text === 'string' && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : notFound();
}
