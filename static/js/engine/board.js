// What the board says. game/board_view.js lays it out.

import { LoadedGame } from "./loaded_game.js";
import { changingDeal, describeDecks, describeQuota } from "./profile.js";
import { highest, isWhole, openingsAfter } from "./scoreboard.js";
import { replacingBonuses, score, sum } from "./scoring.js";
import { formatDate, formatNumber, joined, listed } from "./words.js";

/** @import { NamedSide } from "./loaded_game.js" */
/** @import { GameRecord } from "./record_types.d.ts" */
/** @import { Round } from "./types.d.ts" */

/** @type {(sides: NamedSide[]) => string} */
const namesOf = (sides) => listed(sides.map(({ name }) => name));

export class Board extends LoadedGame {
  /**
   * @param {GameRecord} game
   * @param {number} [ahead] The round in hand, for a phone that can't see other sides' scores.
   */
  constructor(game, ahead) {
    super(game);
    const { rounds, totals, contenders, winners, current_round } = this.scoreboard;
    /** The round in hand, or 0. */
    const round = (this.round = (this.is_open && (ahead ?? current_round)) || 0);
    /** True while there are cards to play, and not just a score to put back. */
    this.dealing = round > 0 && !this.awaitsClearedScore;
    /** True once some sides have called this round's score, so that totals don't compare yet. */
    this.counting = this.sides.some((side) => isWhole(this.tally(round, side)) || this.hasBooks(side));
    const [best, next = best] = contenders.map((side) => totals[side]).sort((a, b) => b - a);
    this.best = best;
    this.margin = best - next;
    this.tied = winners.length > 1;
    const won = winners.map((side) => this.sides[side]);
    this.result = this.tied
      ? `A tie: ${namesOf(won)} share the win`
      : won.map(({ name, players }) => `${name} ${players.length > 1 ? "win" : "wins"}`).join();
    this.won_by = this.result && this.margin ? `by ${formatNumber(this.margin)}` : "";
    this.occasion = joined([game.played_on && formatDate(game.played_on), game.place], " · ");
    const gap = rounds.find(({ number }) => this.waiting(number).length);
    this.round_to_score = Math.min(gap?.number ?? round, round);

    const last = this.sides.length + 1;
    /** In seat order, and then ranked once the game is won. */
    this.cards = this.played
      .map((side) => this.cardOf(side))
      .sort((one, other) => (one.place ?? last) - (other.place ?? last));
    const needs = [...new Set(this.cards.flatMap(({ opening }) => opening ?? []))];
    this.opening = needs.length === 1 ? needs[0] : null;
    this.opens_in_words = needs.some((need) => typeof need === "string");
    const lastBegun = rounds.filter(({ tallies }) => tallies.some(Boolean)).pop()?.number ?? 0;
    this.rounds = rounds.slice(0, lastBegun).map((each) => this.rowOf(each));
  }

  get heading() {
    const { round, game } = this;
    const { rounds, target } = this.profile.end;
    if (game.deleted) return "Deleted game";
    if (game.declared === "abandoned") return "Abandoned game";
    if (this.scoreboard.finished) return "Final scores";
    if (!round) return "Who went out?";
    if (this.awaitsClearedScore) return "Score missing";
    if (this.playOff(round).length) return `Round ${round}`;
    if (rounds && round <= rounds) return `Round ${round} of ${rounds}`;
    return target ? `Round ${round}, to ${formatNumber(target)}` : `Round ${round}`;
  }

  get starter() {
    return this.dealing ? this.starterOf(this.round) : "";
  }

  get going_out() {
    const decks = describeDecks(this.profile, sum(this.played.map(({ players }) => players.length)));
    const advice = this.rounds.length ? "" : `. Use ${decks}.`;
    const deal = changingDeal(this.profile, this.round || 1);
    return `${deal && `Deal ${deal}. `}Out with ${describeQuota(this.profile, this.round || 1)}${advice}`;
  }

  get deal_bonuses() {
    return this.profile.bonuses.filter(({ at_deal }) => at_deal);
  }

  get message() {
    const lines = this.cards.map(({ place, name, total, progress }) =>
      place
        ? `${place}. ${name}: ${formatNumber(total)}`
        : `${name}: ${formatNumber(total)} (${progress.toLowerCase()})`,
    );
    const headline = joined([this.result, this.won_by], " ");
    return [`${headline}!`, ...lines, joined(["Hand & Foot", this.occasion], " · ")].join("\n");
  }

  get announcement() {
    const said = this.cards.map(({ name, total }) => `${name} ${formatNumber(total)}`);
    return `${this.result || this.heading}. ${said.join("; ")}.`;
  }

  get warnings() {
    const { round, scoreboard, profile } = this;
    const found = [];
    const tied = this.playOff(round).map((side) => this.sides[side]);
    if (tied.length) found.push(`This round settles the tie between ${namesOf(tied)}.`);
    for (const each of scoreboard.rounds.slice(0, this.rounds.length)) {
      const { number, waiting, went_out, tallies } = each;
      const missing = round && (number < round || !this.dealing) && namesOf(this.waiting(number));
      if (missing) found.push(`Round ${number} is still missing ${missing}.`);
      const ended = went_out.length || tallies.some((t) => t && replacingBonuses(profile, t)[0]);
      if (!waiting.length && !ended && !profile.going_out.nobody_out_allowed)
        found.push(`Round ${number}: nobody went out.`);
    }
    for (let number = 1; number <= this.file.rounds.length; number++) {
      const leftOut = this.sides.flatMap((side) => {
        const tally = this.tally(number, side);
        if (!tally || scoreboard.rounds[number - 1]?.tallies[side.index]) return [];
        return `${side.name}'s ${formatNumber(score(profile, tally, number).total)}`;
      });
      const why = `Round ${number} is only for sides that were tied at the end`;
      if (leftOut.length) found.push(`${why}, so the totals leave out ${listed(leftOut)}.`);
    }
    return found;
  }

  get late_rounds() {
    if (!this.result || this.game.deleted) return [];
    const numbers = new Set(Object.keys(this.game.entries).map((slot) => parseInt(slot)));
    return [...numbers].sort((a, b) => a - b).flatMap((number) => {
      const scores = this.sides.flatMap((side) => {
        const tally = this.isLate(number) && this.entered(number, side);
        return tally ? `${side.name} ${formatNumber(score(this.profile, tally, number).total)}` : [];
      });
      return scores.length ? { number, so_far: listed(scores), side: this.stillToCount(number)[0] } : [];
    });
  }

  /**
   * Returns the last round that a side is to be asked for, if that is known yet.
   * @param {NamedSide} side
   */
  lastRoundOf(side) {
    const { round } = this;
    if (side.last_round !== null || !round) return side.last_round;
    if (this.awaitsClearedScore) return Math.max(0, ...(side.ended_with ?? []));
    if (this.playOff(round).length) return this.plays(round, side) ? round : round - 1;
    const { rounds } = this.profile.end;
    return rounds ? Math.max(rounds, round, this.scoreboard.rounds.length) : null;
  }

  /** @param {NamedSide} side */
  hasBooks = (side) => Object.keys(this.tally(this.round, side)?.books ?? {}).length > 0;

  /** @param {NamedSide} side */
  hasLeft = (side) => side.last_round !== null && !this.scoreboard.contenders.includes(side.index);

  /** @param {NamedSide} side */
  cardOf(side) {
    const in_play = this.round > 0 && this.plays(this.round, side);
    const isDealt = in_play && this.dealing;
    return {
      side,
      name: side.name,
      total: this.scoreboard.totals[side.index],
      in_play,
      opening: isDealt ? this.openingOf(side) : null,
      rank_label: this.rankOf(side),
      to_go: isDealt && !this.counting ? this.toGo(side) : "",
      progress: this.progressOf(side, in_play),
      place: this.placeOf(side),
    };
  }

  /** @param {NamedSide} side */
  openingOf({ index }) {
    return openingsAfter(this.file, this.scoreboard.rounds.slice(0, this.round - 1))[index];
  }

  /**
   * Returns a side's place in a won game. Level sides share one, and a play-off's come first.
   * @param {NamedSide} side
   */
  placeOf(side) {
    if (!this.result || this.game.deleted || this.hasLeft(side)) return null;
    const { contenders, totals } = this.scoreboard;
    const contends = (/** @type {NamedSide} */ { index }) => Number(contenders.includes(index));
    const better = this.sides.filter(
      (other) =>
        !this.hasLeft(other) &&
        (contends(other) - contends(side) || totals[other.index] - totals[side.index]) > 0,
    );
    return better.length + 1;
  }

  /** @param {NamedSide} side */
  rankOf({ index }) {
    const { totals, contenders } = this.scoreboard;
    const isUnclear = this.counting || this.awaitsClearedScore || !totals.some(Boolean);
    if (!this.is_open || isUnclear || !highest(totals, contenders).includes(index)) return "";
    return this.margin ? `Leads by ${formatNumber(this.margin)}` : "Tied for the lead";
  }

  /** @param {NamedSide} side */
  toGo({ index }) {
    const { totals, rounds } = this.scoreboard;
    const { target, rounds: last = 0 } = this.profile.end;
    const short = (target ?? this.best) - totals[index];
    if (short <= 0) return "";
    if (!target) return this.round >= last ? `${formatNumber(short)} behind` : "";
    const scored = rounds.flatMap(({ scores }) => scores.map((each) => each?.total ?? 0));
    const isNear = target - this.best <= Math.max(Math.floor(target / 3), ...scored);
    return isNear ? `${formatNumber(short)} to go` : "";
  }

  /**
   * @param {NamedSide} side
   * @param {boolean} inPlay
   */
  progressOf(side, inPlay) {
    const { round } = this;
    const { first_round: first, last_round: last } = side;
    if (last !== null && this.hasLeft(side))
      return last < first ? `Left in round ${first}` : `Left after round ${last}`;
    if (!inPlay) return this.playOff(round).length ? "Sits this round out" : "";
    if (!this.dealing) return this.waiting(round).includes(side) ? "To be entered" : "";
    if (isWhole(this.tally(round, side))) return "Counted";
    if (this.hasBooks(side)) return "Books in, cards to count";
    return this.counting ? "Still counting" : "";
  }

  /** @param {Round} round */
  rowOf({ number, tallies, scores, openings, went_out }) {
    const cells = this.sides
      .filter((side) => tallies[side.index] || this.plays(number, side))
      .map((side) => ({ side, tally: tallies[side.index], score: scores[side.index] }));
    return {
      number,
      opening: new Set(openings).size === 1 && this.game.rules ? openings[0] : null,
      cells,
      claimants: went_out.length > 1 ? went_out.map((side) => this.sides[side]) : [],
    };
  }
}
