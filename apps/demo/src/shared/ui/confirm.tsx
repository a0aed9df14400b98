import { useSyncExternalStore } from "react";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { createSignal } from "./signal.ts";

interface Question {
  title: string;
  message: string;
  /** The text of the button that goes ahead. */
  action: string;
}

const pending = createSignal<(Question & { resolve: (agreed: boolean) => void }) | null>(null);

/** Asks before something that cannot be undone, and resolves to the answer. */
export function askToConfirm(question: Question): Promise<boolean> {
  pending.get()?.resolve(false);
  return new Promise((resolve) => pending.set({ ...question, resolve }));
}

export function Confirmation() {
  const question = useSyncExternalStore(pending.subscribe, pending.get);
  if (!question) return null;
  const answer = (agreed: boolean) => () => {
    pending.set(null);
    question.resolve(agreed);
  };
  return (
    <Dialog
      title={question.title}
      onClose={answer(false)}
      actions={
        <>
          <Button onClick={answer(false)}>Cancel</Button>
          <Button variant="primary" onClick={answer(true)}>
            {question.action}
          </Button>
        </>
      }
    >
      <p>{question.message}</p>
    </Dialog>
  );
}
