import { Moon, Sun } from "lucide-react";
import { useLayoutEffect } from "react";
import { Button, useMediaQuery } from "../shared/ui/index.ts";
import { gameNames, games } from "../shared/routes/games.ts";
import type { PageName } from "../shared/routes/route.ts";
import { useSetting } from "../shared/storage/index.ts";

/** The theme in force, and a switch to the other. Switching to the system's own follows it again. */
function useTheme() {
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  const [choice, choose] = useSetting("theme", ["system", "light", "dark"]);
  const theme = choice === "system" ? system : choice;
  const other = theme === "dark" ? "light" : "dark";
  return { theme, toggle: () => choose(other === system ? "system" : other) };
}

export function Masthead({ page }: { page: PageName }) {
  const { theme, toggle } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const currentIf = (name: PageName) => (name === page ? "page" : undefined);

  return (
    <header className="masthead screen-only">
      <Button className="skip" onClick={() => document.querySelector("h1")?.focus()}>
        Skip to the page
      </Button>
      <a className="wordmark display" href="#/" aria-current={currentIf("home")}>
        <img src="icon.svg" alt="" />
        <span>Parlour</span>
      </a>
      <nav aria-label="Games">
        {gameNames.map((game) => (
          <a key={game} href={`#/${game}`} data-game={game} aria-current={currentIf(game)}>
            {games[game].label}
          </a>
        ))}
      </nav>
      <Button variant="quiet" icon={theme === "dark" ? Sun : Moon} iconOnly onClick={toggle}>
        {theme === "dark" ? "Switch to light" : "Switch to dark"}
      </Button>
    </header>
  );
}
