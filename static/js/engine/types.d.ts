// The engine's data, as a game file has it (docs/formats.md). Only tsc reads this file.

export type Counts = Record<string, number>;
/** Points, or a count for each card or group of cards. */
export type Cards = number | Counts;
/** An opening: points, or words such as "a clean book". */
export type Need = number | string;

export interface Kind {
  key: string;
  name: string;
  plural: string;
  points: number;
  /** Only a whole profile has it. */
  common?: boolean;
}

/** A copy that release 1.1.0 kept on a phone lacks what a book is made of. */
export interface Book extends Kind {
  made_of?: string;
  rank?: string;
  wild_mix?: "one_kind" | "mixed";
  least_jokers?: number;
  top_card?: "red" | "black";
}

export interface Condition {
  has: "meld" | "books" | "book";
  count?: number;
  book?: string;
}

export interface Conditional {
  negative_unless?: Condition;
  nothing_unless?: Condition;
}

export interface Bonus extends Kind, Conditional {
  steps: { count: number; points: number }[];
  replaces_score?: boolean;
  once_per?: "side" | "player";
  at_deal: boolean;
  counts?: string;
}

/** A copy that release 1.1.0 kept on a phone has only the first two. */
export interface Melds {
  book_size: number;
  black_threes?: string;
  red_threes?: boolean;
  least_cards?: number;
  most_cards?: number;
  least_naturals?: number;
  most_wild?: number;
  wild_share?: string;
  naturals_before_wild?: number;
  wild_free_to_open?: boolean;
  no_wild_ranks?: string[];
  all_wild?: boolean;
  wild_melds?: string;
  straights?: boolean;
  clean_book_takes?: string;
  dirty_book_takes?: string;
  wild_book_takes?: string;
  rank_again?: string;
}

/** The settings that the phone reads, as `Profile.as_dict()` gives them. */
export interface Profile {
  name: string;
  table: { decks_per_player: number; extra_decks: number; least_decks: number; jokers_per_deck?: number };
  /** A list goes by round. */
  deal: { hand?: number | number[]; knee?: number | number[]; foot: number | number[]; first_turn_moves: boolean };
  cards: { laid: Counts; caught: Counts; table_scores: boolean } & Conditional;
  books: Book[];
  bonuses: Bonus[];
  melds: Melds;
  opening: { by_round: Need[]; by_total: { total?: number; need: Need }[]; over?: boolean };
  going_out: {
    points: number[];
    leftovers_charged: boolean;
    quota: { books: Counts; any: number }[];
    nobody_out_allowed: boolean;
  };
  end: { rounds?: number; target?: number; ties: "share" | "play_on" };
}

export interface Tally {
  books?: Counts;
  bonuses?: Counts;
  melded?: Cards;
  leftover?: Cards;
  base?: number;
  count?: number;
  total?: number;
  went_out?: boolean;
  adjustment?: number;
  note?: string;
  partial?: boolean;
}

export interface Side {
  players: string[];
  first_round?: number;
  last_round?: number | null;
  ended_with?: number[] | null;
}

export interface Game {
  rules: Profile;
  sides: Side[];
  rounds?: (Tally | null)[][];
  status?: "playing" | "ended" | "abandoned" | null;
  play_off_from?: number | null;
}

export interface Line {
  label: string;
  points: number;
  part: "base" | "count" | "total" | "adjustment";
  /** The tally's field, as in "books.clean", "melded" or "went_out". */
  key: string;
}

export interface Score {
  lines: Line[];
  total: number;
  /** Both are null when only a total was given. */
  base: number | null;
  count: number | null;
  adjustment: number;
}

/** Every list but the last three, which hold indexes, has a place for each side. */
export interface Round {
  number: number;
  tallies: (Tally | null)[];
  scores: (Score | null)[];
  openings: Need[];
  running_totals: number[];
  waiting: number[];
  went_out: number[];
  play_off: number[];
}

/** As `rules.Scoreboard`, which says what each field means. */
export interface Scoreboard {
  rounds: Round[];
  totals: number[];
  settled_totals: number[];
  current_round: number | null;
  next_opening: Need[] | null;
  contenders: number[];
  finished: boolean;
  winners: number[];
}
