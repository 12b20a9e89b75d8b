import { useRouter } from 'next/navigation';
import { reloadAction } from '@/app/(console)/import-sets/actions';
import { useAction } from '@/components/ui/use-action';
import type { ReloadInput } from '@/lib/staging/reload-import-set';

/** Loads a set's file again, then opens the new set in its place. */
export function useReload(): ReturnType<typeof useAction<ReloadInput, number>> {
  const router = useRouter();
  return useAction(reloadAction, { onSuccess: (id) => router.replace(`/import-sets/${id}`) });
}
