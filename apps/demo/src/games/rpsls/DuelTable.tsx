import { createMatch, isOver, playedRounds, playRound, resign, type Match } from "@parlour/rpsls";
import { Flag, RotateCcw } from "lucide-react";
import { useRef, useState } from "react";
import { UndoRedo } from "../../shared/frame/UndoRedo.tsx";
import type { OpenRecord } from "../../shared/storage/index.ts";
import { announce, Button, messageOf, Notice } from "../../shared/ui/index.ts";
import { Diagram } from "./Diagram.tsx";
import type { Duel } from "./duel.ts";
import { HandOver } from "./HandOver.tsx";
import { narrate, resignation, verdict } from "./phrases.ts";
import { Scoreboard, Showdown } from "./Scoreboard.tsx";
import { Seal } from "./Seal.tsx";
import "./table.css";
import { useSealedBot } from "./useSealedBot.ts";

/** The first player's choice, which stays off the screen and out of storage. */
interface Hidden {
  readonly match: Match;
  readonly weapon: string;
  readonly isHandedOver: boolean;
}

export function DuelTable({ duel, saved }: { duel: Duel; saved: OpenRecord<Duel> }) {
  const { match } = duel;
  const { rules, players } = match.options;
  const bot = useSealedBot(duel);
  const prompt = useRef<HTMLParagraphElement>(null);
  const [held, setHeld] = useState<Hidden>();
  const [problem, setProblem] = useState<string>();
  const hidden = held?.match === match ? held : undefined;
  const seat = hidden ? 1 : 0;
  const isResigned = match.resigned !== undefined;
  const [round] = hidden || isResigned ? [] : playedRounds(match, 1);
  const over = isOver(match);
  const isCovered = hidden?.isHandedOver === false;
  const canThrow = !over && (duel.bot === null || bot.pending !== undefined);

  function change(next: Match, label: string) {
    setHeld(undefined);
    setProblem(undefined);
    saved.set({ ...duel, match: next }, label);
  }

  function finishRound(first: string, second: string) {
    try {
      const next = playRound(match, first, second);
      bot.advance(next, first);
      change(next, "the round");
      for (const played of playedRounds(next, 1)) announce(narrate(next, played));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  function throwWeapon(weapon: string) {
    if (bot.pending) finishRound(weapon, bot.pending.weapon);
    else if (hidden) finishRound(hidden.weapon, weapon);
    else {
      setHeld({ match, weapon, isHandedOver: false });
      announce(`${players[0]} has chosen. Pass to ${players[1]}.`);
    }
  }

  function takeBackChoice() {
    setHeld(undefined);
    announce("Undone: the choice");
  }
  const history = hidden
    ? { undo: { label: "the choice", run: takeBackChoice }, redo: undefined }
    : saved.history;

  function rematch() {
    saved.start({ ...duel, match: createMatch(match.options) });
    prompt.current?.focus();
  }

  /** The player who is to choose gives up. */
  function giveUp() {
    const next = resign(match, seat);
    change(next, "the resignation");
    prompt.current?.focus();
    announce(`${[resignation(next), verdict(next)].join(". ")}.`);
  }

  const chooser = duel.bot === null ? `${players[seat]}, choose in secret` : "Your throw";
  return (
    <section className="felt rpsls-table" aria-label="The table">
      <Scoreboard match={match} />
      <Showdown match={match} round={round} waiting={hidden && `${players[0]} has chosen`} />
      <div className="rpsls-board stack">
        <p className="eyebrow" ref={prompt} tabIndex={-1}>
          {over ? "The match is over" : chooser}
        </p>
        {isCovered ? (
          <HandOver
            to={players[1]}
            onReady={() => {
              setHeld({ ...hidden, isHandedOver: true });
              prompt.current?.focus();
            }}
          />
        ) : (
          <Diagram rules={rules} round={round} onThrow={throwWeapon} disabled={!canThrow} />
        )}
      </div>
      <div className="stack rpsls-aside">
        {problem && <Notice tone="error">{problem}</Notice>}
        {duel.bot !== null && <Seal {...bot} />}
        <div className="row">
          {over && (
            <Button variant="primary" icon={RotateCcw} onClick={rematch}>
              Rematch
            </Button>
          )}
          <UndoRedo history={history} />
          {!over && (
            <Button icon={Flag} onClick={giveUp}>
              Resign
            </Button>
          )}
          <span className="soft rpsls-keys">
            Keys:{" "}
            {rules.weapons.slice(0, 9).map((weapon, place) => (
              <span key={weapon}>
                <kbd>{place + 1}</kbd> {weapon}{" "}
              </span>
            ))}
          </span>
        </div>
      </div>
    </section>
  );
}
