// A game as its page sees it. Only tsc reads this file.

import type { Declaration, GameRecord, SideRecord } from "../engine/record_types.d.ts";

export type Values = Record<string, string | undefined>;

/** The answer to a save, as rounds/views/entering.py gives it. */
export interface Reply {
  saved: boolean;
  version?: number;
  html?: string;
  invalid?: string[];
  asks?: boolean;
}

export interface GameSource {
  /** Starts the keys of the game's drafts, and of what it has in the outbox. */
  key: string;
  /** The board's address: "/games/5/", or "#UID/" for a game that the site has not drawn. */
  url: string;
  /** The game as it stands, with whatever waits to be sent. Null if this phone hasn't got it. */
  game(): GameRecord | null;
  /** True unless the board that the site last drew is the whole story. */
  isAhead(): boolean;
  /** Keeps the entry form's values at once. Resolves to the answer, or null if none came soon. */
  save(round: number, side: SideRecord, values: Values, summary: string): Promise<Reply | null>;
  /** The declarations that it can keep with no connection. */
  declarations: Declaration["type"][];
  /** Throws `Refused`, from engine/changes.js, with a message for the table. */
  declare(declaration: Declaration): void;
  /** Starts the rematch, or finds it, and returns its `url`. Left out if this phone may not. */
  playAgain?(): string;
}
