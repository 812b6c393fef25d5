import { isLevel, MYSCRABBLE_OPPONENTS, rackByDefault } from "@gridplay/core";
import { html, nothing } from "lit";
import { type Options, type OptionsForm, showOptions } from "../game/options-form.ts";
import { showSettings } from "../home/settings.ts";
import { button } from "../ui/controls.ts";

const LETTERS = ["any letter", "racks of seven"] as const;

function build(form: OptionsForm, hasServer: boolean): Options {
  const opponents = MYSCRABBLE_OPPONENTS.filter((opponent) => hasServer || opponent !== "friend");
  const opponent = form.value("opponent", opponents, "hotseat");
  const letters = form.value("rack", LETTERS, rackByDefault(opponent) ? "racks of seven" : "any letter");
  const [first, second, seed, board] = ["name", "second", "seed", "board"].map((name) =>
    form.text(name).trim(),
  );
  const isHotseat = opponent === "hotseat";

  const fields = html`
    ${form.choice({
      legend: "Opponent",
      name: "opponent",
      values: opponents,
      chosen: opponent,
      note: isHotseat
        ? "Two people at this screen."
        : isLevel(opponent)
          ? "The computer."
          : "On another device.",
    })}
    <div class="pair">
      ${form.field("name", isHotseat ? "First player" : "Your name", "Player 1")}
      ${isHotseat ? form.field("second", "Second player", "Player 2") : nothing}
    </div>
    ${form.choice({ legend: "Letters", name: "rack", values: LETTERS, chosen: letters })}
    <details>
      <summary>Position, seed and word list</summary>
      <label class="field">
        <span>A position to start from: 8 rows of 8 letters or dots</span>
        <textarea
          rows="8"
          spellcheck="false"
          placeholder="random"
          @input=${({ target }: Event) => form.set("board", (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${opponent === "friend" ? nothing : form.field("seed", "Seed, to repeat a game", "none")}
      ${button({ label: "Choose a word list in the settings", icon: "settings", run: showSettings }, "quiet")}
    </details>`;
  const request = {
    game: "myscrabble",
    opponent,
    rack: letters === "racks of seven",
    names: [first || "Player 1", ...(isHotseat && second ? [second] : [])],
    board: board ? board.split("\n") : null,
    seed: (opponent !== "friend" && seed) || undefined,
  } as const;
  return { fields, request };
}

export function showMyScrabbleOptions(hasServer: boolean, opponent?: "friend"): void {
  showOptions("New MyScrabble game", (form) => build(form, hasServer), opponent);
}
