import "./panels.css";
import { percent } from "./phrases.ts";

/** A bar for each weapon's share, from 0 to 1. */
export function Shares({
  shares,
}: {
  shares: readonly (readonly [weapon: string, share: number])[];
}) {
  const largest = Math.max(...shares.map(([, share]) => share)) || 1;
  return (
    <ul className="rpsls-shares">
      {shares.map(([weapon, share]) => (
        <li key={weapon}>
          <span>{weapon}</span>
          <span className="rpsls-bar" style={{ width: percent(share / largest) }} />
          <span>{percent(share)}</span>
        </li>
      ))}
    </ul>
  );
}
