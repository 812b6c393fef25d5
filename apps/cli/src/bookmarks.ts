import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLink } from "@gridplay/protocol";
import type { Bookmark, Bookmarks } from "@gridplay/tui";
import { attempt } from "./attempt.ts";
import { dataFolder } from "./wiring.ts";

function readBookmark(path: string): (Bookmark & { readonly seenAt: string }) | undefined {
  const { link, name, status, isOver, seenAt } = JSON.parse(readFileSync(path, "utf8"));
  const isWhole =
    [link, name, status, seenAt].every((text) => typeof text === "string") && readLink(link) !== undefined;
  return isWhole ? { link, name, status, isOver: isOver === true, seenAt } : undefined;
}

/** The user's tournaments. Each has a file of its own, so that several terminals never write the same list. */
export function rememberedTournaments(): Bookmarks {
  const folder = join(dataFolder(), "tournaments");
  const fileOf = (link: string): string => join(folder, `${readLink(link)?.code}.json`);
  return {
    list: () =>
      (attempt(() => readdirSync(folder)) ?? [])
        .flatMap((name) => attempt(() => readBookmark(join(folder, name))) ?? [])
        .sort((a, b) => b.seenAt.localeCompare(a.seenAt)),
    save: (bookmark) =>
      attempt(() => {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(fileOf(bookmark.link), JSON.stringify({ ...bookmark, seenAt: new Date() }));
      }),
    remove: (link) => attempt(() => rmSync(fileOf(link))),
  };
}
