"""A game kept in plain dicts, as docs/playing.md describes it, with none of the engine's code."""

from contextlib import contextmanager
from dataclasses import dataclass, field


def opening_for(total):
    return 50 if total < 100 else 90 if total < 200 else 120


@dataclass
class Standing:
    totals: list
    winners: list = field(default_factory=list)
    # The round to score, and who may; None once the game is finished.
    round: int | None = None
    players: list = field(default_factory=list)
    play_off: bool = False


class ModelGame:
    """It lasts `rounds` rounds, or else until a side has `target` points."""

    def __init__(self, sides, rounds=None, target=None):
        self.rounds, self.target = rounds, target
        self.joined = [1] * sides
        self.left_after = {}
        # Points by (round, side). A part-score is in `unfinished` too.
        self.points, self.unfinished = {}, set()
        self.dealt = 0
        self.play_off_from = None
        self.ended_with = None
        self.left_out = {}
        self.deleted = False

    @property
    def sides(self):
        return range(len(self.joined))

    @property
    def length(self):
        return max([self.dealt, *(n for n, _ in [*self.points, *(self.ended_with or ())])])

    def is_counted(self, number, side):
        return (number, side) in self.points and (number, side) not in self.unfinished

    def at_table(self, number):
        return [s for s in self.sides if self.joined[s] <= number <= self.left_after.get(s, number)]

    def is_complete(self, number):
        return all(self.is_counted(number, side) for side in self.at_table(number))

    def opening(self, side, number):
        earlier = [n for n in range(1, number) if self.is_counted(n, side)]
        return opening_for(sum(self.points[n, side] for n in earlier))

    def standing(self):
        regular = min(self.length, (self.play_off_from or 1000) - 1)
        now = self._after(regular)
        if now.round and now.round == self.play_off_from:
            return self._after(self.length)
        for number in range(regular + 1, self.length + 1):
            if len(tied := now.winners) < 2:
                break
            totals = [
                total + (self.points.get((number, side), 0) if side in tied else 0)
                for side, total in enumerate(now.totals)
            ]
            if not all(self.is_counted(number, side) for side in tied):
                return Standing(totals, [], number, tied, play_off=True)
            now = Standing(totals, _best(totals, tied), play_off=True)
        return now

    def _after(self, length):
        numbers = range(1, length + 1)
        totals = [sum(self.points.get((n, side), 0) for n in numbers) for side in self.sides]
        last_scored = max([n for n, _ in self.points if n <= length], default=1)
        stayed = [side for side in self.sides if side not in self.left_after]
        best = _best(totals, [s for s in stayed if self.joined[s] <= last_scored] or stayed)
        if self.ended_with is not None:
            missing = [
                n
                for n, side in self.ended_with
                if n <= length and side in self.at_table(n) and not self.is_counted(n, side)
            ]
        else:
            over = totals[best[0]] >= self.target if self.target else length >= self.rounds
            if over and length and self.is_complete(length):
                missing = [n for n in numbers if not self.is_complete(n)]
            else:
                missing = [max(filter(self.is_complete, numbers), default=0) + 1]
        if missing:
            return Standing(totals, [], min(missing), self.at_table(min(missing)))
        return Standing(totals, best)

    def write(self, number, side, points, whole=True):
        self.left_out.pop((number, side), None)
        self.points[number, side] = points
        (self.unfinished.discard if whole else self.unfinished.add)((number, side))

    def enter(self, number, side, points, whole=True):
        """A round that the game was ended without counts only once every side has it."""
        counting = {n for n, _ in [*self.points, *(self.ended_with or ())]}
        is_late = self.ended_with is not None and number not in counting
        with self._end_may_move():
            self.write(number, side, points, whole)
        if is_late and number < (self.play_off_from or 1000):
            self.leave_out([number])
            slots = [(number, each) for each in self.at_table(number)]
            if all(self.left_out.get(slot, (0, False))[1] for slot in slots):
                self.put_back(lambda slot: slot[0] == number)
                self.ended_with |= set(slots)
        elif not whole and number > self.left_after.get(side, number):
            self.leave_out([number], [side])

    def put_back(self, is_wanted):
        for (number, side), (points, whole) in list(self.left_out.items()):
            if is_wanted((number, side)) and (whole or number <= self.left_after.get(side, number)):
                self.write(number, side, points, whole)

    @contextmanager
    def _end_may_move(self):
        """Nobody is asked for a play-off that they sat out, once the game goes on past it."""
        first, play_off = self.play_off_from, self._play_off()
        went_on = first and self._after(min(self.length, first - 1)).round == first
        yield
        if first and not went_on and self._after(min(self.length, first - 1)).round == first:
            counted = sum(self.is_counted(first, side) for side in self.sides)
            if counted > 1 and not self.is_complete(first):
                self._make_ordinary(play_off)

    def take_out(self, number, side):
        with self._end_may_move():
            self.clear(number, side)

    def clear(self, number, side):
        del self.points[number, side]
        self.unfinished.discard((number, side))

    def drop(self, side):
        counted = [
            n for n, _ in self.points if side in self.at_table(n) and self.is_counted(n, side)
        ]
        self.left_after[side] = max([self.standing().round - 1, self.joined[side] - 1, *counted])
        self.leave_out(range(self.left_after[side] + 1, self.length + 1), [side])

    def take_back(self, side):
        left_after = self.left_after.pop(side)
        if self.ended_with is None:
            self.put_back(lambda slot: slot[0] > left_after and slot[1] == side)

    def leave_out(self, numbers, sides=None):
        sides = sides or self.sides
        for slot in [slot for slot in self.points if slot[0] in numbers and slot[1] in sides]:
            self.left_out[slot] = (self.points[slot], slot not in self.unfinished)
            self.clear(*slot)

    def end(self, leave_out_unfinished):
        """Returns False if there would be no round to go by."""
        now, first = self.standing(), self.play_off_from or 1000
        carried_on = self._after(min(self.length, first - 1)).round == first
        begun = {n for n, _ in self.points if n < first or carried_on}
        unfinished = {n for n in begun if leave_out_unfinished and not self.is_complete(n)}
        if unfinished == begun and not now.play_off:
            return False
        if carried_on and any(n == first for n, _ in self.points):
            self.play_off_from = None
        self.leave_out(unfinished)
        self.dealt = 0
        self._note_the_end()
        if unsettled := self.standing().round:
            self.leave_out(range(unsettled, self.length + 1))
            self._note_the_end()
        return True

    def _note_the_end(self):
        self.ended_with = {
            (n, side)
            for n, side in self.points
            if side in self.at_table(n) and self.is_counted(n, side)
        }

    def carry_on(self):
        play_off = self._play_off()
        self.ended_with = None
        first = self.play_off_from
        if first and first <= self.length and self._after(first - 1).round == first:
            self._make_ordinary(play_off)
        self.put_back(lambda slot: True)

    def deal_another_round(self):
        now = self.standing()
        if len(now.winners) == 1:
            self._make_ordinary(self._play_off())
            self.ended_with = None
        self.dealt = max([n for n, _ in self.points], default=1) + 1
        if len(now.winners) > 1 and not now.play_off:
            self.play_off_from = self.dealt

    def _play_off(self):
        """Returns who plays each round from the play-off's first on, if the round counts."""
        first = self.play_off_from or 1000
        now, numbers = self._after(min(self.length, first - 1)), range(first, self.length + 1)
        if now.round == first:
            return dict.fromkeys(numbers, self.sides)
        players, tied, totals = {}, now.winners, now.totals
        for number in numbers:
            if len(tied) < 2:
                break
            players[number] = tied
            totals = [total + self.points.get((number, s), 0) for s, total in enumerate(totals)]
            is_over = all(self.is_counted(number, side) for side in tied)
            tied = _best(totals, tied) if is_over else []
        return players

    def _make_ordinary(self, play_off):
        if first := self.play_off_from:
            for number in range(first, self.length + 1):
                players = play_off.get(number, ())
                is_over = players and all(self.is_counted(number, side) for side in players)
                for side in set(self.sides) - set(players):
                    if is_over and side in self.at_table(number):
                        self.write(number, side, 0)
                    elif (number, side) in self.points:
                        self.clear(number, side)
            self.dealt = min(self.dealt, max(play_off, default=first - 1))
        self.play_off_from = None


def _best(totals, sides):
    return [side for side in sides if totals[side] == max(totals[each] for each in sides)]
