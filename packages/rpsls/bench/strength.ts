import { classic, createBot, runTournament, seededRandom } from "../dist/index.js";
import { fullDesign, type Design } from "../src/bots/champion/champion.ts";
import { heldOutField, tuningField } from "./field/field.ts";
import type { Sparring } from "./field/player.ts";
import { examplesOf, fit } from "./people/fit.ts";
import { readRecordings } from "./people/recordings.ts";
import { mean, overField, printTable, summarise, times, withMargin } from "./report.ts";
import { counteringCopy, replay, spar } from "./sparring.ts";

const FOLDS = 4;
const PEER = "meta-predictor, Greenberg-like";

const asBot =
  (sparring: Sparring) =>
  ({ random }) => {
    const player = sparring(random);
    const [mine, theirs]: number[][] = [[], []];
    return {
      choose: () => classic.weapons[player(mine, theirs)],
      observe(own, opponent) {
        mine.push(classic.weapons.indexOf(own));
        theirs.push(classic.weapons.indexOf(opponent));
      },
    };
  };

/** A bot's results against a rival, through the built package. */
function meet(bot, rival, matches: number, seed: string) {
  const table = runTournament(
    { bot, rival },
    { rules: classic, matches, random: seededRandom(seed) },
  );
  return table.find(({ name }) => name === "bot");
}

/** The champion against each part of the field, beside the field's strongest kind of member. */
export function field(matches = "6"): void {
  for (const [part, members] of Object.entries({ Tuning: tuningField, "Held out": heldOutField })) {
    const rows = Object.entries(members).map(([name, sparring]) => ({
      name,
      leads: times(Number(matches), (match) =>
        spar(fullDesign, sparring, `field ${name} ${match}`),
      ),
      peer: meet(asBot(heldOutField[PEER]), asBot(sparring), 2, name).score,
    }));
    printTable(
      [part, "champion", "Greenberg-like"],
      [
        ...rows.map(({ name, leads, peer }) => [name, summarise(leads), peer.toFixed(0)]),
        [
          `**All ${rows.length}**`,
          withMargin(overField(rows.map(({ leads }) => leads))),
          mean(rows.map(({ peer }) => peer)).toFixed(0),
        ],
      ],
    );
  }
}

/** The members of the field that come closest to the champion, over enough matches to tell. */
export function closest(matches = "40"): void {
  const members = { ...tuningField, ...heldOutField };
  const names = [
    "meta-predictor, Iocaine-like",
    "meta-predictor, counts",
    "best order lately",
    PEER,
    "lottery of patterns",
  ];
  printTable(
    ["Opponent", "champion"],
    names.map((name) => [
      name,
      summarise(
        times(Number(matches), (match) =>
          spar(fullDesign, members[name], `closest ${name} ${match}`),
        ),
      ),
    ]),
  );
}

/** What copies of the champion gain against it. */
export function copies(matches = "40"): void {
  const champion = (options) => createBot("champion", options);
  const countering = (options) => {
    const copy = champion(options);
    return {
      choose: () => classic.weapons[(classic.weapons.indexOf(copy.choose()) + 1) % 3],
      observe: (own, opponent) => copy.observe(opponent, own),
    };
  };
  const knowing = times(
    Number(matches),
    (match) => -spar(fullDesign, counteringCopy(fullDesign), `${match}`),
  );
  printTable(
    ["Opponent", "Its gain in 1,000 throws"],
    [
      ["A plain copy", withMargin(meet(champion, champion, Number(matches), "plain"))],
      [
        "Beats the throw that a copy draws",
        withMargin(meet(countering, champion, Number(matches), "drawn")),
      ],
      ["Beats the likeliest throw of a copy", summarise(knowing)],
    ],
  );
}

/** Recorded people, each replayed with weights that were fitted to the others. */
export function people(path?: string): void {
  if (path === undefined)
    throw new Error("Give the recordings: pnpm bench people <recordings.csv>");
  const recordings = readRecordings(path);
  const examples = recordings.map(examplesOf);
  const folds = times(FOLDS, (fold) =>
    fit(examples.filter((_, person) => person % FOLDS !== fold).flat()),
  );
  const row = (name: string, change: Partial<Design>) => {
    const results = recordings.map((recording, person) =>
      replay({ ...fullDesign, weights: folds[person % FOLDS], ...change }, recording),
    );
    return [
      name,
      ...[Infinity, 10].map((rounds) =>
        summarise(
          results.map((all) => mean(all.slice(0, rounds))),
          3,
        ),
      ),
    ];
  };
  printTable(
    [`${recordings.length} people`, "A round", "The first ten rounds"],
    [
      row("champion", {}),
      row("without the fitted weights", { weights: [] }),
      row("without the ensembles", { memories: [], predictors: [], hasSmallEnsemble: false }),
    ],
  );
}
