import type { Page } from "@playwright/test";

/** Every route, with its heading. */
export const headings = {
  "": "Parlour",
  rpsls: "Rock Paper Scissors Lizard Spock",
  racer: "Emerson’s Game",
  life: "The Game of Life",
  bowling: "Bowling",
  night: "Game night",
};

export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
