// What scorekeeper/play/ sends a table's page. The Python types of the same names say more.

export interface Button {
  label: string;
  name?: string;
  value?: string;
  posts?: string;
  href?: string;
  asks?: string;
  is_quiet?: boolean;
}

export interface Bar {
  question?: string;
  note?: string;
  spoken?: string;
  others?: Button[];
  text?: string;
  main?: Button;
}

export interface Meld {
  place: number;
  cards: string[];
  description: string;
  book: { label: string; colour: string | null; top: number } | null;
  is_changed: boolean;
}

export interface Side {
  number: number;
  name: string;
  total: string;
  melds: Meld[];
  progress: string;
  red_threes: number;
  black_threes: number;
}

export interface Player {
  seat: number;
  name: string;
  side: number;
  holds: string;
  is_partner: boolean;
  has_turn: boolean;
  presence: "here" | "away" | "computer" | "stand-in" | null;
}

export interface HeldCard {
  card: string;
  key: string;
  name: string;
  place_by_suit: number;
  is_chosen: boolean;
  is_new: boolean;
}

export interface Own {
  side: number;
  hand: HeldCard[];
  bottoms: string[];
  onto: number | null;
  to_come: string;
  suits_matter: boolean;
}

export interface Screen {
  heading: string;
  status: string;
  stamp: string;
  /** Names the game and its round. */
  deal: string;
  /** How many have been made. */
  moves: number;
  has_turn: boolean;
  players: Player[];
  sides: Side[];
  stock: number;
  pile: { size: number; cards: string[]; is_frozen: boolean; description: string };
  /** A line for each move, and the last two turns in a few words. The latest is last. */
  lines: string[];
  latest: string[];
  mover: number | null;
  ready: string;
  own: Own | null;
  bar: Bar;
  /** The bars for some selections, by their cards. Null unless cards may be played. */
  likely: Record<string, Bar> | null;
  result: { html: string; totals: string[] } | null;
  is_over?: boolean;
  lesson?: string;
  /** HTML, in a game against the computer. */
  record?: string;
  title?: string;
  /** An online table that is paused, closed or over. */
  is_idle?: boolean;
  about_seat?: Bar | null;
}

export interface OnlineScreen extends Screen {
  version: number;
  news: { number?: number; text: string }[];
  video: string;
  may_pause: boolean;
}
