import { uploadProblem } from '@/lib/connectors/upload/limits';

// The server gives up on a request after five minutes, so a file goes in parts, sized to the speed of the link.
const SMALLEST_PART = 2 ** 16;
const FIRST_PART = 2 ** 19;
const LARGEST_PART = 2 ** 26;
const AIMED_PART_MS = 10_000;
const PART_TIMEOUT_MS = 240_000;
const RETRY_DELAYS_MS = [500, 2000, 5000, 10_000, 20_000, 30_000];

const UNREACHABLE =
  'Rowgate did not answer, or the file changed while it was being sent. Check your connection, and try again.';

interface Watcher {
  signal: AbortSignal;
  onProgress: (bytesSent: number) => void;
}

/** The server's own refusal, which sending again would not mend. */
class Refusal extends Error {}

/** Uploads a file, going on after a dropped connection, and answers the upload's id. On failure nothing is kept. */
export async function sendFile(file: File, watcher: Watcher): Promise<string> {
  const problem = uploadProblem(file);
  if (problem) throw new Error(problem);
  const query = new URLSearchParams({ name: file.name, size: String(file.size) });
  const { id } = await send<{ id: string }>('POST', `/api/uploads?${query}`, null, watcher);
  try {
    await sendParts(id, file, watcher);
    return id;
  } catch (error) {
    discardUpload(id);
    throw error;
  }
}

export function discardUpload(id: string): void {
  // If this fails too, the server removes the upload once it has lain unused.
  fetch(`/api/uploads/${id}`, { method: 'DELETE', keepalive: true }).catch(() => {});
}

async function sendParts(id: string, file: File, { signal, onProgress }: Watcher): Promise<void> {
  let received = 0;
  let partBytes = FIRST_PART;
  let failures = 0;
  while (received < file.size) {
    const offset = received;
    const began = performance.now();
    try {
      const part = file.slice(offset, offset + partBytes);
      const watcher = { signal, onProgress: (sent: number) => onProgress(offset + sent) };
      ({ received } = await send<{ received: number }>('PUT', `/api/uploads/${id}?offset=${offset}`, part, watcher));
      const growth = Math.min(4, AIMED_PART_MS / (performance.now() - began));
      partBytes = Math.round(Math.max(SMALLEST_PART, Math.min(LARGEST_PART, partBytes * growth)));
      failures = 0;
    } catch (error) {
      if (signal.aborted || error instanceof Refusal || failures === RETRY_DELAYS_MS.length) throw error;
      partBytes = SMALLEST_PART;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures++]));
    }
  }
}

// XMLHttpRequest, because fetch does not report how much of a body has been sent.
function send<Answer>(
  method: string,
  url: string,
  body: Blob | null,
  { signal, onProgress }: Watcher,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open(method, url);
    request.responseType = 'json';
    request.timeout = PART_TIMEOUT_MS;
    request.upload.onprogress = (event) => onProgress(event.loaded);
    request.onloadend = () => {
      signal.removeEventListener('abort', abort);
      const { status, response } = request;
      if (response && status < 300) resolve(response);
      else
        reject(
          response?.error && status < 500 ? new Refusal(response.error) : new Error(response?.error ?? UNREACHABLE),
        );
    };
    signal.addEventListener('abort', abort);
    request.send(body);
  });
}
