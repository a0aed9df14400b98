import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./Button.tsx";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, copied: true });
    } catch {
      setAttempt({ text, copied: false });
    }
  }

  return (
    <Button icon={copied ? Check : Copy} aria-live="polite" onClick={() => void copy()}>
      {copied === undefined ? label : copied ? "Copied" : "Select the text to copy it"}
    </Button>
  );
}
