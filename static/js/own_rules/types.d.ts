// The short form's data, as rules/main_values/table.py has it. Only tsc reads this file.

/** A whole profile, as it is stored. The short form reaches its settings by their names. */
export type Rules = any;

export interface Value {
  name: string;
  label: string;
  group: string;
  least: number;
  most: number;
  blank: string;
  costs: boolean;
  otherwise: string;
  only_if_used: boolean;
  every_round: boolean;
  choices: { value: string; label: string; settings: Record<string, unknown> }[];
  each: string;
  offers: any[];
}

export interface Row {
  value: Value;
  boxes: { label: string; text: string }[];
}

/** What a phone needs to write and check a link, from rules/link/. */
export interface LinkFormat {
  dictionary: string;
  schema: object;
}

export interface OwnRules {
  /** Its option's in New game, which stays the same when the rules are changed. */
  value: string;
  /** What games keep their copy under, which does not. */
  digest: string;
  profile: Rules;
  saved_at: string;
}
