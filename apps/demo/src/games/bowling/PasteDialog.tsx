import { currentTurn, parseGame, replaceGame, type Match } from "@parlour/bowling";
import { useState } from "react";
import { attempt, Button, Dialog, Notice, Select, TextField } from "../../shared/ui/index.ts";
import { ScoreLine } from "./ScoreLine.tsx";

interface PasteDialogProps {
  match: Match;
  text: string;
  onPaste: (match: Match) => void;
  onClose: () => void;
}

/** Takes a whole line of marks or counts as one bowler's game, and shows how it was read. */
export function PasteDialog({ match, text, onPaste, onClose }: PasteDialogProps) {
  const [line, setLine] = useState(text);
  const [side, setSide] = useState(currentTurn(match)?.side ?? 0);
  const { value: game, error } = attempt(() =>
    line.trim() === "" ? undefined : parseGame(line, { variant: match.variant }),
  );
  const owner = match.sides[side];

  return (
    <Dialog title="Paste a line" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (game) onPaste(replaceGame(match, side, game));
        }}
      >
        <TextField
          label="Marks or counts"
          hint="Such as X 7/ 9- X -8 (8)/ F6, or 10, 7, 3, 9, 0"
          autoCapitalize="characters"
          spellCheck={false}
          value={line}
          error={error}
          onChange={setLine}
        />
        {match.sides.length > 1 && (
          <Select
            label="Whose game"
            value={side}
            options={match.sides.map(({ name }, value) => ({ value, label: name }))}
            onChange={setSide}
          />
        )}
        {game && owner && <ScoreLine name={owner.name} game={game} />}
        {game && owner && owner.game.balls.length > 0 && (
          <Notice>This takes the place of what {owner.name} has bowled so far.</Notice>
        )}
        <Button type="submit" variant="primary" disabled={!game}>
          Put it on the sheet
        </Button>
      </form>
    </Dialog>
  );
}
