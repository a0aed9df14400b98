/** The pips of each face, as places on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number | undefined }) {
  const label = face === undefined ? "The die, not yet rolled" : `The die shows ${face}`;
  return (
    <svg className="racer-die" viewBox="0 0 48 48" role="img" aria-label={label}>
      <rect width="48" height="48" rx="10" />
      {face === undefined ? (
        <text x="24" y="34" textAnchor="middle">
          ?
        </text>
      ) : (
        PIPS[face - 1]?.map((place) => (
          <circle
            key={place}
            cx={12 + 12 * (place % 3)}
            cy={12 + 12 * Math.floor(place / 3)}
            r="4.3"
          />
        ))
      )}
    </svg>
  );
}
