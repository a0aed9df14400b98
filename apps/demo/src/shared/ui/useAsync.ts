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
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (question === undefined) return;
    const stop = new AbortController();
    const settle = (outcome: Answered<Question, Answer>) => {
      if (!stop.signal.aborted) setLast(({ latest }) => ({ question, latest, ...outcome }));
    };
    askNow(question, stop.signal).then(
      (answer) => settle({ latest: { question, answer }, current: answer }),
      (error: unknown) => settle({ error: messageOf(error) }),
    );
    return () => stop.abort();
  }, [question]);

  if (question === undefined) return {};
  return last.question === question ? last : { latest: last.latest };
}
