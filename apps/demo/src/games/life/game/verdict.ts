import type { Analysis } from "@parlour/life";
import { counted } from "../../../shared/ui/message.ts";
import { fullCount } from "./counts.ts";

/** An analysis as a headline and a sentence. */
export function verdictOn(analysis: Analysis): { headline: string; detail: string } {
  const { kind, name, period = 1, dx = 0, dy = 0, generation = 0, population = 0 } = analysis;
  const [every, after] = [counted(period, "generation"), counted(generation, "generation")];
  const named = (what: string) => (name ? `${what}: ${name}` : what);
  switch (kind) {
    case "still-life":
      return { headline: named("A still life"), detail: "It never changes." };
    case "oscillator":
      return { headline: named("An oscillator"), detail: `It repeats every ${every}.` };
    case "spaceship": {
      const moves = [
        dx && `${fullCount(Math.abs(dx))} ${dx > 0 ? "right" : "left"}`,
        dy && `${fullCount(Math.abs(dy))} ${dy > 0 ? "down" : "up"}`,
      ];
      const way = moves.filter(Boolean).join(" and ");
      return { headline: named("A spaceship"), detail: `It moves ${way} every ${every}.` };
    }
    case "dies":
      return generation === 0
        ? { headline: "Nothing", detail: "The board is empty." }
        : { headline: "It dies out", detail: `Nothing is left after ${after}.` };
    case "settles":
      return {
        headline: "It settles",
        detail: `After ${after} it has ${counted(population, "cell")}, and nothing new happens.`,
      };
    case "unknown": {
      const { growth, source } = analysis;
      if (!growth && generation === 0)
        return {
          headline: "Too large to tell",
          detail: "It has more cells, or lies wider, than can be followed.",
        };
      if (!growth)
        return { headline: "No end in sight", detail: `It had not settled after ${after}.` };
      const gain = `It gains ${counted(growth.cells, "cell")} every ${counted(growth.period, "generation")}.`;
      if (!source) return { headline: "It keeps growing", detail: gain };
      const makes = source.makes.map(({ name, apgcode }) => name ?? apgcode).join(", ");
      return { headline: `A ${source.kind}`, detail: `${gain} It makes: ${makes}.` };
    }
  }
}
