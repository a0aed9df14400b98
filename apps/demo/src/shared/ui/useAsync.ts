import { useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "./message.ts";

export interface Answered<Question, Answer> {
  /** The latest answer, which stays while the next is worked out so that the page does not jump. */
  readonly latest?: { readonly question: Question; readonly answer: Answer };
  /** The answer to the question as it now stands, or else why there is none. */
  readonly current?: Answer;
  readonly error?: string;
}

/** Calls `ask` whenever `question` is a new value. An outdated call is aborted and ignored. */
export function useAsync<Question, Answer>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Answer>,
): Answered<Question, Answer> {
  const [last, setLast] = useState<Answered<Question, Answer> & { question?: Question }>({});
  const settle = useEffectEvent(async (question: Question, signal: AbortSignal) => {
    try {
      const answer = await ask(question, signal);
      if (!signal.aborted) setLast({ question, latest: { question, answer }, current: answer });
    } catch (error) {
      if (!signal.aborted) setLast({ question, latest: last.latest, error: messageOf(error) });
    }
  });
  useEffect(() => {
    const stop = new AbortController();
    if (question !== undefined) void settle(question, stop.signal);
    return () => stop.abort();
  }, [question]);

  if (question === undefined) return {};
  return last.question === question ? last : { latest: last.latest };
}
