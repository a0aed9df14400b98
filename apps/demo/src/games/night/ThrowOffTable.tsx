import { parseWeapon, rpsls, type WeaponName } from "@parlour/rpsls";
import { useRef, useState } from "react";
import type { Player } from "../../shared/players/index.ts";
import { Diagram } from "../rpsls/Diagram.tsx";
import { HandOver } from "../rpsls/HandOver.tsx";
import { announce } from "../../shared/ui/index.ts";
import { throwOffOf, withBotThrows, type Round, type ThrowOff } from "./rules/throw-off.ts";
import { namesOf, ordinal } from "./wording.ts";

interface ThrowOffTableProps {
  players: readonly Player[];
  throws: readonly WeaponName[];
  onChange: (throws: readonly WeaponName[]) => void;
}

export function ThrowOffTable({ players, throws, onChange }: ThrowOffTableProps) {
  const { rounds, tiers, next } = throwOffOf(players, throws);
  const prompt = useRef<HTMLHeadingElement>(null);
  const [readyAt, setReadyAt] = useState(throws.length);

  function pick(weapon: WeaponName) {
    const all = withBotThrows(players, [...throws, weapon]);
    const after = throwOffOf(players, all);
    const shown = after.rounds.slice(rounds.length).map(sayRound);
    announce([...shown, after.next ? `${after.next.player.name} to throw.` : ""].join(" "));
    onChange(all);
  }

  return (
    <div className="felt stack" data-game="rpsls">
      <h3 ref={prompt} className="night-prompt" tabIndex={-1}>
        {next ? (
          <>
            <bdi>{next.player.name}</bdi>, choose in secret
          </>
        ) : (
          "The order is set"
        )}
      </h3>
      <div className="columns">
        {next ? (
          readyAt === throws.length ? (
            <Diagram rules={rpsls} onThrow={(weapon) => pick(parseWeapon(weapon))} />
          ) : (
            <HandOver
              to={next.player.name}
              onReady={() => {
                setReadyAt(throws.length);
                prompt.current?.focus({ preventScroll: true });
              }}
            />
          )
        ) : (
          <Order tiers={tiers} />
        )}
        <div className="stack">
          {next && (
            <>
              <p>
                {namesOf(next.tier)} throw together. Whoever beats the most and loses to the fewest
                goes first, and those who are level throw again.
              </p>
              <Order tiers={tiers} />
            </>
          )}
          {rounds.length > 0 && (
            <ol className="night-rounds" aria-label="Throws so far, the latest first" tabIndex={0}>
              {rounds
                .map((round, index) => <RoundCard key={index} round={round} number={index + 1} />)
                .reverse()}
            </ol>
          )}
        </div>
      </div>
    </div>
  );
}

function Order({ tiers }: Pick<ThrowOff, "tiers">) {
  return (
    <ol className="night-order" aria-label="The order so far">
      {tiers.map((tier, index) => (
        <li key={index}>
          <span className="eyebrow">
            {ordinal(tiers.slice(0, index).flat().length + 1)}
            {tier.length > 1 && ", level"}
          </span>
          <bdi className="display">{namesOf(tier)}</bdi>
        </li>
      ))}
    </ol>
  );
}

function RoundCard({ round, number }: { round: Round; number: number }) {
  return (
    <li className="card">
      <p className="eyebrow">
        Throw {number}, for {ordinal(round.place)} place
      </p>
      <ul className="night-hands">
        {round.hands.map(({ player, weapon, wins, losses }) => (
          <li key={player.name}>
            <span className="night-emoji" role="img" aria-label={weapon}>
              {rpsls.emoji[weapon]}
            </span>
            <bdi className="truncated">{player.name}</bdi>
            <span className="soft">
              {wins} won, {losses} lost
            </span>
          </li>
        ))}
      </ul>
      <p className="soft night-reasons">{round.reasons.join("; ") || "all alike"}.</p>
    </li>
  );
}

function sayRound({ hands }: Round): string {
  return `${hands.map(({ player, weapon }) => `${player.name} threw ${weapon}`).join(", ")}.`;
}
