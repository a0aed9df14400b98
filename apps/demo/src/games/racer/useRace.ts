import { isStalled, message, rollDie, takeTurn, undo, type Race, type Speed } from "@parlour/racer";
import { useEffect, useEffectEvent, useState } from "react";
import { useSetting } from "../../shared/storage/index.ts";
import { announce, messageOf } from "../../shared/ui/index.ts";
import { seatToRoll, strategiesOf, type RaceGame } from "./game.ts";
import { useSolver } from "./useSolver.ts";

const BOT_DELAY_MS = { steady: 1300, quick: 150 };

/** The moves of a race: people's, and the bots', which it makes by itself. */
export function useRace(game: RaceGame, onChange: (game: RaceGame) => void) {
  const { race, bots } = game;
  const [pace, setPace] = useSetting("racer-pace", ["steady", "quick"]);
  const [isPaused, setPaused] = useState(false);
  const [typedRoll, setTypedRoll] = useState("");
  const [rollError, setRollError] = useState<string>();

  const seat = seatToRoll(race);
  const bot = bots[seat];
  const stalled = isStalled(race, strategiesOf(game)) && Boolean(bot);
  const isPersonsTurn = bot === null;

  function show(next: Race) {
    onChange({ ...game, race: next });
    announce(message(next));
  }

  const { current: botSpeed, error: botError } = useSolver(
    "choose",
    bot && !stalled ? game : undefined,
  );
  const moveBot = useEffectEvent((speed: Speed) =>
    show(takeTurn(race, { speed, roll: rollDie() })),
  );
  useEffect(() => {
    if (!botSpeed || isPaused) return undefined;
    const timer = setTimeout(() => moveBot(botSpeed), BOT_DELAY_MS[pace]);
    return () => clearTimeout(timer);
  }, [botSpeed, race, isPaused, pace]);

  function typeRoll(text: string) {
    setTypedRoll(text);
    setRollError(undefined);
  }

  function go(speed: Speed) {
    if (!isPersonsTurn) return;
    const typed = typedRoll.trim();
    try {
      // Text that is no number goes to the engine as it is, to be quoted in its refusal.
      const given = /^\d+$/.test(typed) ? Number(typed) : (typed as never);
      show(takeTurn(race, { speed, roll: typed === "" ? rollDie() : given }));
      typeRoll("");
    } catch (error) {
      setRollError(messageOf(error));
    }
  }

  /** Goes back to the last choice of a person. With none, goes back one turn and holds the bots. */
  function takeBack() {
    const people = race.racers.filter((_, index) => bots[index] === null).map(({ name }) => name);
    const last = race.log.findLastIndex((turn) => people.includes(turn.racer));
    if (last < 0 && race.log.length > 0) setPaused(true);
    show(race.log.slice(last).reduce((later) => undo(later), race));
  }

  return {
    seat,
    isPersonsTurn,
    stalled,
    go,
    takeBack,
    typedRoll,
    typeRoll,
    rollError,
    botError,
    pace,
    setPace,
    isPaused,
    setPaused,
  };
}
