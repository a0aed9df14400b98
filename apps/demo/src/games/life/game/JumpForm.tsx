import { FastForward } from "lucide-react";
import { useState, type SubmitEvent } from "react";
import { Button, TextField } from "../../../shared/ui/index.ts";
import { parseCount } from "./counts.ts";
import type { LiveGame } from "./live-game.ts";

export function JumpForm({ live }: { live: LiveGame }) {
  const [typed, setTyped] = useState("1,000");
  const [error, setError] = useState<string>();

  function jump(event: SubmitEvent) {
    event.preventDefault();
    const generations = parseCount(typed);
    setError(
      generations ? undefined : "Enter a whole number of up to 200 digits, like 1000, 1e9 or 2^40",
    );
    if (!generations) return;
    void live.session?.scheduler.jump(generations);
    live.viewport.bringIntoView();
  }

  return (
    <form className="life-form" onSubmit={jump}>
      <TextField
        label="Generations to jump"
        hint="Any number: 1000, 1e9, 2^40"
        error={error}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" icon={FastForward}>
        Jump
      </Button>
    </form>
  );
}
