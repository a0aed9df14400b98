/** A racing car from the side, in the current colour, with its number on the door. */
export function Car({ number }: { number: number }) {
  return (
    <svg viewBox="0 0 72 32" aria-hidden>
      <circle cx="29" cy="7.5" r="4.5" className="racer-helmet" />
      <path d="M30 6h4.5v3H30z" className="racer-tyre" />
      <path d="m38 11 1.5-5 4 5z" className="racer-helmet" opacity="0.6" />
      <path
        fill="currentColor"
        d="M1 17C7 11 15 7 22 7c1 4 4 5.5 8 5.5s6-.5 8-2.5c12 0 24 1.5 30 4 3 1.5 3 8-1 10H12C7 23 3 20 1 17Z"
      />
      <circle cx="37" cy="18" r="5.5" className="racer-helmet" />
      <text x="37" y="21.3" textAnchor="middle">
        {number}
      </text>
      {[17, 57].map((x) => (
        <g key={x}>
          <circle cx={x} cy="24" r="7.5" className="racer-tyre" />
          <circle cx={x} cy="24" r="3.5" className="racer-helmet" />
        </g>
      ))}
    </svg>
  );
}
