import { useEffect, useState, type ComponentProps, type KeyboardEvent } from "react";
import { TextField } from "./fields.tsx";
import { attempt } from "./message.ts";

/**
 * Text that takes effect on Enter or on leaving it or the page, and that Escape puts back. What
 * `onCommit` throws at stays in the field, with the reason.
 */
export function useEdit(value: string, onCommit: (text: string) => void) {
  const [draft, setDraft] = useState<{ text: string; error?: string }>();

  /** Says whether the text was taken. */
  function commit(): boolean {
    if (!draft) return true;
    const { error } = draft.text === value ? {} : attempt(() => onCommit(draft.text.trim()));
    setDraft(error === undefined ? undefined : { ...draft, error });
    return error === undefined;
  }

  useEffect(() => {
    if (!draft) return undefined;
    addEventListener("pagehide", commit);
    return () => removeEventListener("pagehide", commit);
  });

  return {
    commit,
    value: draft?.text ?? value,
    error: draft?.error,
    onChange: (text: string) => setDraft({ text }),
    onBlur: () => void commit(),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Escape") setDraft(undefined);
      if (event.key === "Enter") commit();
    },
  };
}

type EditFieldProps = Omit<ComponentProps<typeof TextField>, "onChange"> & {
  onCommit: (text: string) => void;
};

export function EditField({ onCommit, ...field }: EditFieldProps) {
  const { value, error, onChange, onBlur, onKeyDown } = useEdit(field.value, onCommit);
  return <TextField {...field} {...{ value, error, onChange, onBlur, onKeyDown }} />;
}
