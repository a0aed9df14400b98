import {
  correct,
  correctionChoices,
  rewind,
  roll,
  scorecard,
  undo,
  type Ball,
  type Correction,
  type Game,
  type Match,
} from "@parlour/bowling";
import { useState } from "react";
import { Button, Dialog, Select } from "../../shared/ui/index.ts";
import { BallPad } from "./BallPad.tsx";
import { useBallEntry } from "./useBallEntry.ts";
import { printMark } from "./wording.ts";

export interface Spot {
  readonly side: number;
  readonly frame: number;
}

interface CorrectDialogProps {
  match: Match;
  start: Spot;
  onCorrect: (match: Match) => void;
  onClose: () => void;
}

const bowledFrames = (game: Game) => scorecard(game).frames.filter(({ marks }) => marks.length);

/** Picks any ball on the sheet, and takes the frame anew from there. */
export function CorrectDialog({ match, start, onCorrect, onClose }: CorrectDialogProps) {
  const [wanted, setWanted] = useState({ ...start, ball: 1 });
  const owner = match.sides[wanted.side];
  if (!owner) return null;
  const { name, game } = owner;
  const frames = bowledFrames(game);
  const frame = Math.min(wanted.frame, frames.length);
  const marks = frames[frame - 1]?.marks ?? [];
  const place = { side: wanted.side, frame, ball: Math.min(wanted.ball, marks.length) };

  return (
    <Dialog title="Correct a ball" onClose={onClose}>
      <div className="bowling-place">
        <Select
          label="Bowler"
          value={place.side}
          options={match.sides.flatMap((side, value) =>
            side.game.balls.length > 0 ? { value, label: side.name } : [],
          )}
          onChange={(side) => setWanted({ ...place, side })}
        />
        <Select
          label="Frame"
          value={place.frame}
          options={frames.map((_, at) => ({ value: at + 1, label: String(at + 1) }))}
          onChange={(frame) => setWanted({ ...place, frame, ball: 1 })}
        />
        <Select
          label="From ball"
          value={place.ball}
          options={marks.map((_, at) => ({ value: at + 1, label: String(at + 1) }))}
          onChange={(ball) => setWanted({ ...place, ball })}
        />
      </div>
      <Rebowl
        key={JSON.stringify(place)}
        name={name}
        before={rewind(game, place)}
        frame={frame}
        oldMarks={marks}
        tryBalls={(balls) => correct(match, place, balls)}
        choicesFor={(ball) => correctionChoices(match, place, ball)}
        onCorrect={onCorrect}
      />
    </Dialog>
  );
}

interface RebowlProps {
  name: string;
  before: Game;
  frame: number;
  oldMarks: readonly string[];
  tryBalls: (balls: readonly Ball[]) => Match;
  choicesFor: (ball: Ball) => Correction<Match>[];
  onCorrect: (match: Match) => void;
}

function Rebowl({ name, before, frame, oldMarks, tryBalls, choicesFor, onCorrect }: RebowlProps) {
  const [balls, setBalls] = useState<readonly Ball[]>([]);
  const [draft, setDraft] = useState(before);
  const { frames } = scorecard(draft);

  function add(ball: Ball) {
    const rolled = roll(draft, ball);
    if (scorecard(rolled).next?.frame === frame) {
      setBalls([...balls, ball]);
      setDraft(rolled);
    } else {
      onCorrect(tryBalls([...balls, ball]));
    }
  }

  function takeBack() {
    setBalls(balls.slice(0, -1));
    setDraft(undo(draft));
  }

  const entry = useBallEntry(draft, add);
  const choices = balls.length === 1 ? balls.flatMap(choicesFor) : [];
  const print = (marks: readonly string[]) => marks.map(printMark).join(" ");
  return (
    <div
      className="stack"
      onKeyDown={(event) => {
        const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
        if (isPlain && entry.press(event.key.toLowerCase())) event.preventDefault();
      }}
    >
      <p className="bowling-change display" aria-live="polite">
        <span className="eyebrow">Was</span> {print(oldMarks)} <span className="eyebrow">now</span>{" "}
        {print([...(frames[frame - 1]?.marks ?? []), "?"])}
      </p>
      <BallPad
        game={draft}
        entry={entry}
        bowler={name}
        onUndo={balls.length > 0 ? takeBack : undefined}
      />
      <div className="bowling-choices row" aria-live="polite">
        {choices.map(({ marks, state }, at) => (
          <Button
            key={at}
            variant={at === 0 ? "primary" : "plain"}
            onClick={() => onCorrect(state)}
          >
            Save as {print(marks)}
          </Button>
        ))}
        {balls.length > 0 && (
          <p className="soft">{choices.length > 0 ? "Or" : "Now"} enter the frame’s next ball.</p>
        )}
      </div>
    </div>
  );
}
