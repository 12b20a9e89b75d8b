import { LIMITS } from '@/lib/formats/limits';

export const MAX_UPLOAD_GB = LIMITS.fileBytes / 2 ** 30;

/** Why a file cannot be uploaded, or null. The browser asks before it sends anything, and the server asks again. */
export function uploadProblem(file: { name: string; size: number }): string | null {
  if (file.size === 0) return `${file.name} is empty. Check that the export finished.`;
  if (file.size > LIMITS.fileBytes) {
    return `${file.name} is over the limit of ${MAX_UPLOAD_GB} GB. Zip it, or split it into smaller files.`;
  }
  return null;
}
