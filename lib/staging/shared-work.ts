/** Remembers the latest answers by key, so that callers who ask the same thing, even at once, share the work. */
export function sharedWork<T>(capacity: number): (key: unknown[], work: () => Promise<T>) => Promise<T> {
  const answers = new Map<string, Promise<T>>();
  return (parts, work) => {
    const key = JSON.stringify(parts);
    const answer = answers.get(key) ?? work();
    answers.delete(key);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    const [oldest] = answers.keys();
    if (answers.size > capacity) answers.delete(oldest);
    return answer;
  };
}
