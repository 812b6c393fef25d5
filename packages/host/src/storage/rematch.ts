import type { Commit, Store } from "./store.ts";

/** Makes a commit together with the rematch that it begins: in one step where the store can, and otherwise in two. */
export async function commitWithRematch(store: Store, commit: Commit, rematch: Commit): Promise<boolean> {
  if (store.commitWithRematch) return store.commitWithRematch(commit, rematch);
  // The new game comes first, so that the old one never points to nothing.
  await store.commit(rematch);
  if (await store.commit(commit)) return true;
  for (const { player } of rematch.seated) await store.leave(rematch.id, player);
  return false;
}
