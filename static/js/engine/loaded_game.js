// A game with its scoreboard. The twin of LoadedGame, in scorekeeper/store/loading.py.

import { gameFile } from "./record.js";
import { isWhole, plays, scoreboardOf } from "./scoreboard.js";
import { sideName } from "./words.js";

/** @import { GameRecord, SideRecord } from "./record_types.d.ts" */

/** @typedef {SideRecord & {index: number, name: string, players: string[]}} NamedSide */

export class LoadedGame {
  /** @param {GameRecord} game */
  constructor(game) {
    this.game = game;
    this.profile = game.profile;
    this.file = gameFile(game);
    this.scoreboard = scoreboardOf(this.file);
    /** @type {NamedSide[]} */
    this.sides = game.sides.map((side, index) => {
      const { players } = this.file.sides[index];
      return { ...side, index, players, name: sideName(players) };
    });
    /** The sides, but for any that dropped out with nothing scored. */
    this.played = this.sides.filter(
      ({ index, first_round, last_round }) =>
        (last_round ?? first_round) >= first_round || this.file.rounds.some((row) => row[index]),
    );
    const { finished, current_round: current } = this.scoreboard;
    this.is_open = !(finished || game.deleted || game.declared === "abandoned");
    /** True for a game that was ended, and has since lost a score that its result rests on. */
    this.awaitsClearedScore = game.declared === "ended" && !!current && !this.playOff(current).length;
  }

  /** @type {(round: number, side: NamedSide) => import("./types.d.ts").Tally | null} */
  tally = (round, side) => this.file.rounds[round - 1]?.[side.index] ?? null;

  /**
   * Returns the indexes of the tied sides, if this round is a play-off.
   * @param {number} round
   */
  playOff = (round) => this.scoreboard.rounds[round - 1]?.play_off ?? [];

  /**
   * @param {number} round
   * @param {NamedSide} side
   */
  plays(round, side) {
    const tied = this.playOff(round);
    return tied.length ? tied.includes(side.index) : plays(side, round);
  }

  /**
   * Lists the sides that have still to finish counting a round.
   * @param {number} round
   */
  waiting(round) {
    const isEnded = this.game.declared === "ended" && !this.playOff(round).length;
    return this.sides.filter(
      (side) =>
        this.plays(round, side) &&
        !isWhole(this.tally(round, side)) &&
        (!isEnded || side.ended_with?.includes(round)),
    );
  }

  /**
   * True for a round that the game was ended without. A play-off waits for its own sides.
   * @param {number} round
   */
  isLate(round) {
    const { sides } = this;
    const counts = sides.some((side) => this.tally(round, side) || side.ended_with?.includes(round));
    const isEnded = sides.some(({ ended_with }) => ended_with);
    return isEnded && !counts && round < (this.game.play_off_from ?? Infinity);
  }

  /**
   * Returns what a side's form opens with: its score, even in a round that is left out.
   * @param {number} round
   * @param {{id: number}} side
   */
  entered(round, { id }) {
    const entry = this.game.entries[`${round}/${id}`];
    return (this.isLate(round) ? entry?.left_out : entry?.tally) ?? null;
  }

  /**
   * Lists the sides whose forms a round leads to.
   * @param {number} round
   */
  stillToCount(round) {
    if (!this.isLate(round)) return this.is_open ? this.waiting(round) : [];
    return this.sides.filter((side) => this.plays(round, side) && !isWhole(this.entered(round, side)));
  }

  /**
   * Names who has the first turn. It moves one seat a round, past sides that aren't playing.
   * @param {number} round
   */
  starterOf(round) {
    const { seats, first_seat } = this.game;
    let place = first_seat;
    const seat = () => seats[place % seats.length];
    for (let number = 1; number <= round; number++) {
      if (number > 1 && this.profile.deal.first_turn_moves) place++;
      const playing = this.sides.filter((side) => this.plays(number, side)).map(({ id }) => id);
      for (let left = seats.length; left && !playing.includes(seat().side); left--) place++;
    }
    return seat().name;
  }
}
