import { useRouter } from 'next/navigation';
import { loadUploadAction } from '@/app/(console)/sources/actions';
import { useAction } from '@/components/ui/use-action';
import type { LoadUploadInput } from '@/lib/staging/load-upload';

export type LoadUpload = ReturnType<typeof useAction<LoadUploadInput, number>>;

/** Loads an upload, then opens its import set. */
export function useLoadUpload(): LoadUpload {
  const router = useRouter();
  return useAction(loadUploadAction, { inlineError: true, onSuccess: (id) => router.push(`/import-sets/${id}`) });
}
