import { type FormField, newGameForm } from "@gridplay/client";
import { GAME_TITLES } from "@gridplay/commands";
import { type GameName, listOf, type NewGame, optionsOf, rulesOf, type View } from "@gridplay/core";
import { html, nothing } from "lit";
import { loadUi } from "../games.ts";
import { hasServer, startGame } from "../hosts.ts";
import { recall, remember } from "../preferences.ts";
import { banner, button } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { formControls, submitting } from "../ui/forms.ts";
import { capitalised } from "../ui/messages.ts";

const NAME_FIELDS = ["name", "second"];

/** Settings of a game, and the players' names, by the keys of their fields. */
type Given = Readonly<Record<string, unknown>>;

/** The key under which a field of a game's form is kept. All games share the player's name. */
function formKey(game: GameName, field: string): string {
  return field === "name" ? field : `New ${GAME_TITLES[game]} game:${field}`;
}

function textOf(given: Given, key: string): string | undefined {
  return key in given ? String(given[key]) : undefined;
}

/** Starts a game as its form would with these settings, under the names that were last typed there. */
export function startAtOnce({ game, ...settings }: NewGame): Promise<void> {
  const text = (key: string): string | undefined =>
    NAME_FIELDS.includes(key) ? recall(formKey(game, key)) : textOf(settings, key);
  return startGame(newGameForm(game, { text, canInvite: false }).request);
}

/** The pop-up that starts a game. What is `given` comes before what was kept from last time. */
export async function showOptions(
  game: GameName,
  canInvite: boolean,
  given: Given,
  note?: string,
): Promise<void> {
  const { wordList } = await loadUi(game);
  const listNote = await wordList?.note();
  const typed = new Map<string, string>();
  const text = (key: string): string | undefined =>
    typed.get(key) ?? textOf(given, key) ?? recall(formKey(game, key));
  showDialog(`New ${GAME_TITLES[game]} game`, (dialog) => {
    const { fields, request } = newGameForm(game, { text, canInvite });
    const draw = (specs: readonly FormField[]): unknown =>
      formControls(specs, (key, value) => dialog.change(() => typed.set(key, value)));
    const start = async (): Promise<void> => {
      await startGame(request);
      for (const { key, value, kept } of fields)
        if (kept && typed.has(key)) remember(formKey(game, key), value);
    };
    const [opponent, ...choices] = fields.filter(({ kind }) => kind === "choice");
    const names = fields.filter(({ kind, kept }) => kind !== "choice" && kept);
    // Texts for one game only, such as a seed, are seldom wanted.
    const folded = fields.filter(({ kind, kept }) => kind !== "choice" && !kept);
    const topics = [...folded.map(({ label }) => label.toLowerCase()), ...(wordList ? ["word list"] : [])];
    const details = html`<details>
      <summary>${capitalised(listOf(topics, "and"))}</summary>
      ${draw(folded)}${button(wordList?.choose, "quiet")}
    </details>`;
    return html`${note && banner(note)}<form class="options" @submit=${submitting(() => dialog.change(start))}>
      ${request.opponent === "friend" ? nothing : listNote}
      ${opponent && draw([opponent])}
      ${names.length > 0 ? html`<div class="pair">${draw(names)}</div>` : nothing}
      ${draw(choices)}
      ${topics.length > 0 ? details : nothing}
      <div class="buttons pinned">
        <button class="button primary">${request.opponent === "friend" ? "Invite a friend" : "Start"}</button>
      </div>
    </form>`;
  });
}

/** The same pop-up, filled in with what a new game keeps of the one that is in view, as `init` does. */
export async function showOptionsFrom(view: View, note?: string): Promise<void> {
  const { game, settings, names } = view;
  // A puzzle's settings were not the player's choice.
  const kept = rulesOf(game).restartOptions?.(view) ?? (view.puzzle ? {} : settings);
  const chosen = Object.entries(kept).filter(([key]) => optionsOf(game)[key]?.kept);
  const players = settings.opponent === "hotseat" ? { name: names[0], second: names[1] } : {};
  const given = { ...Object.fromEntries(chosen), ...players };
  await showOptions(game, settings.opponent === "friend" || (await hasServer()), given, note);
}
