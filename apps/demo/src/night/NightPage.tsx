export function NightPage() {
  return <h1 tabIndex={-1}>Night</h1>;
}
