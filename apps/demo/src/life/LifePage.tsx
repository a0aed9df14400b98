export function LifePage() {
  return <h1 tabIndex={-1}>Life</h1>;
}
