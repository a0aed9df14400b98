/** Rules that go by a name, which is matched by its letters and digits alone. */
const NAMED_RULES: Record<string, string> = {
  life: "B3/S23",
  conway: "B3/S23",
  conwayslife: "B3/S23",
  lifehistory: "B3/S23",
  highlife: "B36/S23",
  seeds: "B2/S",
  daynight: "B3678/S34678",
  dayandnight: "B3678/S34678",
  lifewithoutdeath: "B3/S012345678",
  replicator: "B1357/S1357",
  maze: "B3/S12345",
  mazectric: "B3/S1234",
  "2x2": "B36/S125",
  diamoeba: "B35678/S5678",
  morley: "B368/S245",
  anneal: "B4678/S35678",
  coral: "B3/S45678",
  briansbrain: "/2/3",
  starwars: "345/2/4",
};

/** The rule string that a name in lower case, such as `day & night`, stands for. */
export function ruleNamed(name: string): string | undefined {
  const key = name.replace(/[\W_]/g, "");
  return Object.hasOwn(NAMED_RULES, key) ? NAMED_RULES[key] : undefined;
}
