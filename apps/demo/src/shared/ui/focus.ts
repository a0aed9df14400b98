/** Goes to the top of the page and its title, as a browser does on following a link. */
export function focusTitle(): void {
  scrollTo(0, 0);
  document.querySelector("h1")?.focus({ preventScroll: true });
}
