import "../myscrabble/word-list.ts";
import { today } from "@gridplay/commands";
import { html, type TemplateResult } from "lit";
import { notificationChoice } from "../friends/notifications.ts";
import { engine, tellEngineNews } from "../hosts.ts";
import {
  applyTheme,
  PREFERENCE_VALUES,
  preference,
  recall,
  remember,
  SERVER,
  tokenKey,
} from "../preferences.ts";
import { button, chooseFile, radioGroup } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { downloadText } from "../ui/export.ts";

const TOKEN_KEY = /^gridplay:token:(.+)$/;
const TOKENS_UNSAVED = "This browser cannot save your tokens, so they last only until the page is closed.";

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** The player's tokens, by server. Those for other servers have come with a backup, and go on with the next. */
function ownTokens(): Record<string, string> {
  const servers = [SERVER, ...storedKeys().flatMap((key) => TOKEN_KEY.exec(key)?.[1] ?? [])];
  return Object.fromEntries(
    servers.flatMap((server) => {
      const token = recall(tokenKey(server));
      return token === undefined ? [] : [[server.replace(/\/$/, ""), token]];
    }),
  );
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
  const kept = Object.entries(tokens).map(([server, token]) => remember(tokenKey(`${server}/`), token));
  tellEngineNews("restored");
  return kept.includes(false) ? [...report, TOKENS_UNSAVED] : report;
}

function setting(name: "theme" | "sound" | "pace", legend: string): TemplateResult {
  const choose = (value: string): void => {
    remember(name, value);
    applyTheme();
  };
  return radioGroup<string>({
    legend,
    name,
    values: PREFERENCE_VALUES[name],
    chosen: preference(name),
    choose,
  });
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
      <section><h3>Against a friend</h3>${notificationChoice()}</section>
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
