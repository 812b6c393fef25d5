import { BATTLESHIP_CHOICES, BATTLESHIP_DEFAULTS, describeShips, fleetOf, RULE_SETS } from "@gridplay/core";
import { html, nothing } from "lit";
import { type Options, type OptionsForm, showOptions } from "../game/options-form.ts";

const VISIBILITY = ["hidden", "open"] as const;

function build(form: OptionsForm, hasServer: boolean): Options {
  const opponents = BATTLESHIP_CHOICES.opponent.filter((opponent) => hasServer || opponent !== "friend");
  const opponent = form.value("opponent", opponents, BATTLESHIP_DEFAULTS.opponent);
  const rules = form.value("rules", BATTLESHIP_CHOICES.rules, BATTLESHIP_DEFAULTS.rules);
  const size = form.value("size", BATTLESHIP_CHOICES.size, BATTLESHIP_DEFAULTS.size);
  const map = form.value("map", BATTLESHIP_CHOICES.map, BATTLESHIP_DEFAULTS.map);
  const letters = form.value("letters", BATTLESHIP_CHOICES.letters, BATTLESHIP_DEFAULTS.letters);
  const ships = form.value("open", VISIBILITY, "hidden");
  const [name, seed] = [form.text("name").trim(), form.text("seed").trim()];
  const isFriend = opponent === "friend";
  const afterHit = RULE_SETS[rules].shootAgain ? "A hit earns another shot." : "The turn always passes.";

  const fields = html`
    ${form.choice({ legend: "Opponent", name: "opponent", values: opponents, chosen: opponent })}
    ${isFriend ? form.field("name", "Your name", "Player 1") : nothing}
    ${form.choice({
      legend: "Rules",
      name: "rules",
      values: BATTLESHIP_CHOICES.rules,
      chosen: rules,
      note: `${describeShips(fleetOf({ rules, size }))}. ${afterHit}`,
    })}
    ${form.choice({ legend: "Size", name: "size", values: BATTLESHIP_CHOICES.size, chosen: size })}
    <div class="pair">
      ${form.choice({ legend: "Map", name: "map", values: BATTLESHIP_CHOICES.map, chosen: map })}
      ${form.choice({ legend: "Letters name the", name: "letters", values: BATTLESHIP_CHOICES.letters, chosen: letters })}
    </div>
    ${
      isFriend
        ? nothing
        : html`<div class="pair">
          ${form.choice({ legend: "Enemy ships", name: "open", values: VISIBILITY, chosen: ships })}
          ${form.field("seed", "Seed, to repeat a game", "none")}
        </div>`
    }`;
  const extras = isFriend
    ? { names: name ? [name] : [] }
    : { open: ships === "open", seed: seed || undefined };
  return { fields, request: { game: "battleship", opponent, rules, size, map, letters, ...extras } };
}

export function showBattleshipOptions(hasServer: boolean, opponent?: "friend"): void {
  showOptions("New Battleship game", (form) => build(form, hasServer), opponent);
}
