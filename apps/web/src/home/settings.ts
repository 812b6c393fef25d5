import "../myscrabble/word-list.ts";
import { today } from "@gridplay/commands";
import { html, nothing, type TemplateResult } from "lit";
import { notificationChoice } from "../friends/notifications.ts";
import { engine, hasPlayedOnline, tellEngineNews } from "../hosts.ts";
import { applyTheme, keptKeys, PREFERENCES, preference, recall, remember, TOKENS } from "../preferences.ts";
import { button, chooseFile } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { downloadText } from "../ui/export.ts";
import { choice } from "../ui/forms.ts";

const TOKENS_UNSAVED = "This browser cannot save your tokens, so they last only until the page is closed.";

/** The player's tokens, by server. Those for other servers have come with a backup, and go on with the next. */
function ownTokens(): Record<string, string> {
  const keys = keptKeys().filter((key) => key.startsWith(TOKENS));
  return Object.fromEntries(keys.map((key) => [key.slice(TOKENS.length, -1), recall(key) ?? ""]));
}

/** Downloads all that the player has in this browser, and says what that is. */
async function backUp(): Promise<readonly string[]> {
  const { text, report } = await (await engine).backupFile(ownTokens());
  downloadText(`gridplay-backup-${today()}.json`, "application/json", text);
  return report;
}

/** Adds what this browser lacks of a backup, and says what that was. */
async function restore(file: File): Promise<readonly string[]> {
  const { tokens, report } = await (await engine).restoreFile(file, ownTokens());
  const kept = Object.entries(tokens).map(([server, token]) => remember(`${TOKENS}${server}/`, token));
  tellEngineNews("restored");
  return kept.includes(false) ? [...report, TOKENS_UNSAVED] : report;
}

function setting(name: "theme" | "sound" | "pace", label: string): TemplateResult {
  const choose = (value: string): void => {
    remember(name, value);
    applyTheme();
  };
  return choice<string>(name, { label, values: PREFERENCES[name], chosen: preference(name), choose });
}

/** The pop-up of preferences, the word list and backups. */
export function showSettings(): void {
  let report: readonly string[] = [];
  showDialog("Settings", (dialog) => {
    const tell = async (work: () => Promise<readonly string[]>, meanwhile: string): Promise<void> => {
      await dialog.change(() => (report = [meanwhile]));
      await dialog.change(async () => {
        report = [];
        report = await work();
      });
      document.querySelector("#backup-report")?.scrollIntoView({ block: "nearest" });
    };
    return html`${setting("theme", "Theme")}
      <div class="pair">${setting("sound", "Sound")}${setting("pace", "The computer's pace")}</div>
      ${hasPlayedOnline() ? html`<section><h3>Against a friend</h3>${notificationChoice()}</section>` : nothing}
      <section><h3>MyScrabble's words</h3><gp-word-list></gp-word-list></section>
      <section>
        <h3>Your data</h3>
        <p class="note">A backup is one file with your games, patterns, high scores and progress, and your tokens for servers, so keep it private. Restoring one adds to what is here, and overwrites nothing.</p>
        <div class="buttons">
          ${button({ label: "Back up", icon: "save", run: () => tell(backUp, "Making the backup…") })}
          ${button({ label: "Restore", icon: "open", run: () => chooseFile((file) => tell(() => restore(file), "Restoring…")) })}
        </div>
        <p id="backup-report" role="status">${report.join(" ")}</p>
      </section>`;
  });
}
