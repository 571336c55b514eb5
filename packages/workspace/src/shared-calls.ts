/** Gives callers that ask at about the same time one answer, which is always from after they asked. */
export function shareCalls<Answer>(ask: () => Promise<Answer>): () => Promise<Answer> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Answer> | undefined;
  return () => {
    next ??= running.then(() => {
      next = undefined;
      return ask();
    });
    running = next.catch(() => {});
    return next;
  };
}

/** Remembers the latest answers to questions whose answer never changes, such as those about a commit. */
export function rememberPerOwner<Owner extends object, Answer>(
  most: number,
  ask: (owner: Owner, key: string) => Promise<Answer>,
): (owner: Owner, key: string) => Promise<Answer> {
  const answers = new WeakMap<Owner, Map<string, Promise<Answer>>>();
  return (owner, key) => {
    const known = answers.get(owner) ?? new Map<string, Promise<Answer>>();
    const answer = known.get(key) ?? ask(owner, key);
    answers.set(owner, known.set(key, answer));
    if (known.size > most) known.delete(String(known.keys().next().value));
    return answer;
  };
}
