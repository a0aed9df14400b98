export function BowlingPage() {
  return <h1 tabIndex={-1}>Bowling</h1>;
}
