const MOST_REMEMBERED = 100_000;

/** Keeps a function's answers for the life of the process, in bounded memory. */
export function remember<Answer>(compute: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MOST_REMEMBERED) answers.clear();
      // A piece of a string can be a view that keeps the whole alive, which a copy does not.
      const copy = ` ${text}`.slice(1);
      answer = compute(copy);
      answers.set(copy, answer);
    }
    return answer;
  };
}
