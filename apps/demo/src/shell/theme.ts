import { useSetting } from "../shared/storage/index.ts";
import { useMediaQuery } from "../shared/ui/index.ts";

type Theme = "light" | "dark";

/** The theme in force, and a switch to the other. Switching to the system's own follows it again. */
export function useTheme(): { theme: Theme; toggle: () => void } {
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  const [choice, choose] = useSetting("theme", ["system", "light", "dark"]);
  const theme = choice === "system" ? system : choice;
  const other = theme === "dark" ? "light" : "dark";
  return { theme, toggle: () => choose(other === system ? "system" : other) };
}
