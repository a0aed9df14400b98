import type { ReactNode } from "react";
import "./surfaces.css";

/** A row of large numbers, each under its label. */
export function Figures({ items }: { items: readonly { label: string; value: ReactNode }[] }) {
  return (
    <dl className="figures">
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt className="eyebrow">{label}</dt>
          <dd className="display">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
