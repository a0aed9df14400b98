export function RacerPage() {
  return <h1 tabIndex={-1}>Racer</h1>;
}
