"""Three phones, in and out of reach, with files and moves: no score is lost or goes astray.

Each total is used in one real game only, so wherever it turns up, it says whose it is.
"""

from collections import defaultdict

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scorekeeper.models import Entry
from scorekeeper.store.loading import load_games
from tests.phones.phone import options_in

STEPS = 110
REACHES = ["in reach"] * 3 + ["cut off"] * 4 + ["losing replies", "idle tunnel", "signed out"]
SLOTS = [(number, side) for number in (1, 2, 3) for side in (0, 1)]


class Evening:
    def __init__(self, dice, family, phones):
        self.dice, self.family, self.phones = dice, family, phones
        self.unused = dice.sample(range(100, 3000, 5), 580)
        # The real game that a uid stands for. A real game is named by its first uid.
        self.real = {}
        # For a phone that joined another's game before it had scored: by phone and uid.
        self.joined = {}
        self.rematches = defaultdict(list)
        # Each total's real game and slot, and the phones that showed it as saved.
        self.belongs, self.saved_on = {}, defaultdict(set)
        # What the table would call out, by real game and slot.
        self.called = {}
        # Totals that somebody saw and replaced or discarded, and real games that were ended early.
        self.replaced, self.discarded, self.ended = set(), set(), set()
        self.files, self.unsent_files = [], []

    def real_game(self, phone, game):
        known = [self.belongs[t][0] for *_, t in game.get("scores", ()) if t in self.belongs]
        real = self.real.setdefault(game["uid"], known[0] if known else game["uid"])
        return self.joined.get((phone, game["uid"]), real)

    def pick(self, phone, **wanted):
        games = [game for game in phone.games() if wanted.items() <= game.items()]
        games.sort(key=lambda game: game["uid"])
        return self.dice.choice(games) if games else None

    def save(self, phone, game, slot, total=None):
        real = self.real_game(phone, game)
        total = self.called[real, slot] = total or self.unused.pop()
        if not game["own"]:
            # The form opens with a score that still waits, so a new one is its correction.
            waiting = {t for t in phone.do("kept") if self.belongs.get(t) == (real, slot)}
            self.replaced |= waiting - {total}
        self.belongs[total] = (real, slot)
        self.saved_on[total].add(phone)
        phone.save(game, *slot, total)

    # What may happen.

    def change_reach(self, phone):
        phone.set_reach(self.dice.choice(REACHES))
        phone.catch_up()

    def score(self, phone):
        if game := self.pick(phone, open=True):
            gaps = [slot for slot in SLOTS if slot not in [(n, s) for n, s, _ in game["scores"]]]
            for slot in gaps[: self.dice.choice([1, 2, 2, 6])]:
                heard = self.called.get((self.real_game(phone, game), slot))
                self.save(phone, game, slot, heard if self.dice.random() < 0.8 else None)

    def correct(self, phone):
        if (game := self.pick(phone)) and game["scores"]:
            *slot, _ = self.dice.choice(game["scores"])
            self.save(phone, game, tuple(slot))

    def end_early(self, phone):
        if game := self.pick(phone, open=True):
            self.ended.add(self.real_game(phone, game))
            phone.do("endEarly", game["uid"], game["own"])

    def play_again(self, phone):
        if not (game := self.pick(phone, open=False, own=self.dice.random() < 0.2)):
            return
        others = self.rematches[self.real_game(phone, game)]
        known = {each["uid"] for each in phone.games()}
        rematch = phone.play_again(game)
        if rematch["uid"] not in known:
            theirs = [real for by, real in others if by is not phone]
            same_table = theirs and not game["own"] and self.dice.random() < 0.4
            real = self.real.setdefault(
                rematch["uid"], theirs[-1] if same_table else rematch["uid"]
            )
            others.append((phone, real))

    def new_game(self, phone):
        phone.new_game(own=self.dice.random() < 0.8)

    def pass_a_file(self, phone):
        self.files.append(phone.do("saveFile"))
        other, answer = (
            self.dice.choice(self.phones),
            self.dice.choice([None, "file", "phone", "both"]),
        )
        other.do("openFile", self.dice.choice(self.files[-3:]), answer)

    def pass_unsent_scores(self, phone):
        self.dice.choice(self.phones).do("openUnsent", phone.do("saveUnsent"))

    def import_a_file(self, phone):
        if self.files:
            file = SimpleUploadedFile("games.json", self.dice.choice(self.files).encode())
            url = f"/families/{self.family.pk}/import/"
            preview = phone.client.post(url, {"file": file}, follow=True)
            asked = options_in(preview.text).items()
            answers = {name: self.dice.choice(some) for name, some in asked if "copy-" in name}
            agreed = "&".join(f"{name}={value}" for name, value in answers.items())
            phone.client.post(preview.redirect_chain[-1][0], answers | {"import": agreed})

    def move(self, phone):
        if self.pick(phone, own=True):
            phone.move(lambda _, options: self.dice.choice(options))

    def answer(self, phone):
        for question in phone.do("questions"):
            other = question.get("may_be")
            if other and "uid" not in question:
                # It is one real game, but either answer must keep its scores.
                phone.do("answerIsSame", question["key"], self.dice.random() < 0.5)
            elif other:
                ours = self.real_game(phone, question)
                phone.do("answerIsSame", question["key"], self.real.get(other, other) == ours)
            else:
                self.discarded.add(question["total"])
                phone.do("discard", question["key"])

    def step(self):
        actions = [self.score] * 9 + [self.change_reach, self.play_again, self.pass_a_file] * 3
        actions += [self.correct, self.answer, self.move, self.new_game] * 2
        actions += [self.end_early, self.pass_unsent_scores, self.import_a_file]
        self.dice.choice(actions)(self.dice.choice(self.phones))
        self.note_joins()

    def note_joins(self):
        for phone in self.phones:
            for game in phone.games():
                other = game.get("site_uid", game["uid"])
                if other != game["uid"] and not game["scores"]:
                    self.joined[phone, game["uid"]] = self.real.get(other, other)

    def check(self):
        """Each total is with its own game's others on the site, or still on its phone."""
        on_site, games = set(), defaultdict(set)
        stored = Entry.objects.values_list("game", "round", "side__position", "counted__total")
        for game, number, side, total in stored:
            if total in self.belongs:
                real, slot = self.belongs[total]
                assert slot == (number, side)
                on_site.add(total)
                games[game].add(real)
        assert all(len(reals) == 1 for reals in games.values()), "Two games were mixed."
        kept = {phone: phone.do("kept") for phone in self.phones}
        for total in self.saved_on.keys() - on_site - self.replaced:
            assert any(total in kept[phone] for phone in self.saved_on[total]), f"{total} is lost."

    def go_home(self):
        """Every phone comes back, answers every question and moves its games."""
        for phone in self.phones:
            for _ in range(20):
                phone.come_back()
                # A move that still waits has questions, which are asked again below.
                phone.do("cancelMove")
                self.note_joins()
                if not phone.do("waiting"):
                    break
                self.answer(phone)
            phone.move(lambda _, options: self.dice.choice([each for each in options if each]))
            assert (phone.do("waiting"), self.pick(phone, own=True)) == (0, None)


@pytest.mark.parametrize("evening", range(4))
def test_every_saved_score_ends_with_its_own_game(dice, family, phones, evening):
    evening = Evening(dice, family, phones)
    for _ in range(STEPS):
        evening.step()
        evening.check()
    evening.go_home()
    evening.check()

    # A score that nothing ever competed with is on the board, and not only in the log.
    loaded = load_games(list(family.games.all()))
    on_boards = {e.tally.total for game in loaded for e in game.entries.values() if e.tally}
    rivals = defaultdict(list)
    for total, place in evening.belongs.items():
        rivals[place].append(total)
    alone = {
        some[0]
        for (real, _), some in rivals.items()
        if len(some) == 1 and real not in evening.ended
    }
    assert len(alone) > 5
    assert alone - evening.discarded <= on_boards
