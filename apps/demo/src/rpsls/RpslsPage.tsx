export function RpslsPage() {
  return <h1 tabIndex={-1}>Rpsls</h1>;
}
