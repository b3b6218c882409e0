"""The questions. Each is a form that is read from the address, and gives a ruling."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar, NamedTuple

from django import forms

from rules import Profile, referee
from rules.cards import Card, card_name
from rules.rules_of_play import MAX_ROUNDS
from rules.text.sums import read_sum
from rules.text.words import capital, quoted, with_article
from scorekeeper.referee.game_context import GameContext, SideInPlay
from scorekeeper.referee.trays import Place, Trays

MAX_BOOKS = 99
# Books can be tapped in up to this many, or up to what going out takes.
USUAL_BOOKS = 5


class Counter(NamedTuple):
    """A row of numbers to tap, for one kind of book."""

    field: forms.BoundField
    needed: int
    offered: list[int]
    chosen: int


class CardsField(forms.Field):
    widget = forms.TextInput(
        {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    )

    def __init__(self, place: Place) -> None:
        super().__init__(label=place.label, required=False)
        self.place = place

    def clean(self, value: str | None) -> tuple[referee.Cards, ...]:
        try:
            return self.place.read(value or "")
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class NeedField(forms.ChoiceField):
    """Offers the openings of these rules, and takes any other number from a link."""

    def __init__(self, profile: Profile, asked: str) -> None:
        opening = profile.opening
        self.needs = {str(n): n for n in opening.needs}
        offered = self.needs | ({asked: asked[:12]} if asked and asked not in self.needs else {})
        choices = [(key, f"Need {opening.worded(need)}") for key, need in offered.items()]
        super().__init__(label="Needed to open", choices=choices, required=False)

    def clean(self, value: str | None) -> int | str:
        if not value or value in self.needs:
            return self.needs[value or next(iter(self.needs))]
        try:
            need = read_sum(value)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
        if need < 0:
            raise forms.ValidationError(f"{quoted(value)} is below zero, and an opening can’t be.")
        return need


class BooksField(forms.IntegerField):
    default_error_messages = dict.fromkeys(
        ("invalid", "min_value", "max_value"), f"Give a number from 0 to {MAX_BOOKS}."
    )

    def __init__(self, label: str) -> None:
        super().__init__(label=label, min_value=0, max_value=MAX_BOOKS, required=False)


class Question(forms.Form):
    route: ClassVar[str]
    tab: ClassVar[str]
    heading: ClassVar[str]
    template: ClassVar[str] = "referee/question.html"

    def __init__(
        self, query: Mapping[str, str], profile: Profile, game_context: GameContext | None
    ) -> None:
        self.asked = {name: value.strip() for name, value in query.items()}
        super().__init__(self.asked)
        self.profile, self.game_context = profile, game_context
        self.trays: Trays | None = None
        places = self.places()
        self.fields.update({place.name: CardsField(place) for place in places})
        if "clear" in self.asked:
            self.asked.update({place.name: "" for place in places}, at="")
        # Cards that can't be read stay as typed, and their field says why.
        with suppress(ValueError):
            if places:
                self.trays = Trays(places, self.asked)
                self.trays.tap(self.asked)
                self.asked.update(self.trays.as_query())
        self.add_facts()

    @classmethod
    def arises_under(cls, profile: Profile) -> bool:
        """True if the question is worth a tab under these rules."""
        return True

    def places(self) -> Sequence[Place]:
        return ()

    def add_facts(self) -> None:
        """Adds the fields, other than cards, that matter under these rules."""

    def ruling(self) -> referee.Ruling:
        raise NotImplementedError

    @property
    def query(self) -> dict[str, str]:
        """The question as a query string, with the last tap applied."""
        names = dict.fromkeys([*self.fields, "side", "at", "next"])
        return {name: self.asked[name] for name in names if self.asked.get(name)}

    def fields_of(self, *kinds: type[forms.Field]) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, kinds)]

    def add_tick(self, name: str, label: str) -> None:
        self.fields[name] = forms.BooleanField(label=label, required=False)

    def ticked(self, name: str) -> bool:
        return bool(self.cleaned_data.get(name))

    def add_side(self, game_context: GameContext) -> None:
        self.fields["side"] = forms.ChoiceField(
            label="Side",
            choices=[(side.id, side.name) for side in game_context.sides],
            required=False,
            error_messages={"invalid_choice": "That side isn’t playing this round. Pick one."},
        )

    @property
    def chosen_side(self) -> SideInPlay | None:
        """The side ruled for. In a template, `form.side` would be the field of that name."""
        if not self.game_context or "side" not in self.fields:
            return None
        sides = self.game_context.sides
        return next((side for side in sides if str(side.id) == self.asked.get("side")), sides[0])

    def add_need(self) -> None:
        if self.game_context and not self.asked.get("need"):
            self.add_side(self.game_context)
        else:
            self.fields["need"] = NeedField(self.profile, self.asked.get("need", ""))

    @property
    def need(self) -> int | str | None:
        return self.chosen_side.need if self.chosen_side else self.cleaned_data.get("need")

    @property
    def setting(self) -> str:
        """Names the side and the round that a game's ruling is for."""
        if self.game_context and self.chosen_side:
            return f"For {self.chosen_side.name}, in round {self.game_context.round_number}."
        return ""

    @property
    def cards(self) -> list[referee.PlayingCard]:
        """Every card given so far, before the form is cleaned."""
        return [card for tray in self.trays.all for card in tray.cards] if self.trays else []

    @property
    def has_three(self) -> bool:
        return any(card.rank == "3" for card in self.cards)

    def add_going_out(self, also: bool = False) -> None:
        if also or (self.has_three and self.profile.melds.black_threes == "going_out"):
            self.add_tick("going_out", "I am going out this turn")


class MeldQuestion(Question):
    route, tab, heading = "referee:meld", "Meld", "Is this a legal meld?"

    def places(self) -> Sequence[Place]:
        return [Place("cards", "Melds, parted by commas", "melds")]

    def add_facts(self) -> None:
        melds = self.profile.melds
        freer_to_open = melds.naturals_before_wild and melds.wild_free_to_open
        if freer_to_open or (melds.threes_laid == "once_open" and self.has_three):
            self.add_tick("not_open", "We haven’t opened yet")
        self.add_going_out()

    def ruling(self) -> referee.Ruling:
        return referee.judge_melds(
            self.profile,
            self.cleaned_data["cards"],
            self.need,
            going_out=self.ticked("going_out"),
            has_opened=not self.ticked("not_open"),
            whole_hand=self.ticked("whole_hand"),
        )


class OpeningQuestion(MeldQuestion):
    route, tab, heading = "referee:opening", "Open", "Can I open with this?"

    def add_facts(self) -> None:
        self.add_need()
        if self.profile.opening.whole_hand:
            self.add_tick("whole_hand", "This is every card in my hand")
        bonuses = self.profile.bonuses
        self.add_going_out(also=any(b.waives_opening and b.needs_going_out for b in bonuses))


class HandQuestion(Question):
    route, tab, heading = "referee:hand", "Open", "Can I open?"
    template = "referee/hand.html"

    def places(self) -> Sequence[Place]:
        return [Place("cards", "Your hand")]

    def add_facts(self) -> None:
        self.add_need()

    def ruling(self) -> referee.Ruling:
        (hand,) = self.cleaned_data["cards"]
        return referee.judge_hand(self.profile, hand, self.need or 0)


class AddingQuestion(Question):
    route, tab, heading = "referee:adding", "Add", "Can I add these?"

    def places(self) -> Sequence[Place]:
        return [Place("meld", "On the table"), Place("extra", "Cards to add")]

    def add_facts(self) -> None:
        self.add_going_out()

    def ruling(self) -> referee.Ruling:
        (meld,), (extra,) = self.cleaned_data["meld"], self.cleaned_data["extra"]
        return referee.judge_adding(self.profile, meld, extra, going_out=self.ticked("going_out"))


class PileQuestion(Question):
    route, tab, heading = "referee:pile", "Pile", "May I take the pile?"

    @classmethod
    def arises_under(cls, profile: Profile) -> bool:
        return profile.pile.take != "never"

    @property
    def _not_open(self) -> bool:
        return bool(forms.CheckboxInput().value_from_datadict(self.asked, self.files, "not_open"))

    def places(self) -> Sequence[Place]:
        pile = self.profile.pile
        if pile.take == "never":
            return []
        places = [Place("top", "Top card", "card"), Place("hand", "From my hand")]
        if not self._not_open:
            places.append(Place("onto", "Our meld for it, if any"))
        elif pile.to_open in ("top_card", "any"):
            places.append(Place("cards", "Other melds to open with", "melds", first_number=2))
        return places

    def add_facts(self) -> None:
        pile = self.profile.pile
        if pile.take == "never":
            return
        self.add_tick("not_open", "We haven’t opened yet")
        if self._not_open:
            self.add_need()
        elif pile.freezes and pile.needs != "pair":
            self.add_tick("frozen", "A wild card or red three is in the pile")

    def ruling(self) -> referee.Ruling:
        top, hand, onto = (self.cleaned_data.get(n, [()])[0] for n in ("top", "hand", "onto"))
        return referee.judge_pile(
            self.profile,
            top[0] if top else None,
            hand,
            onto=onto,
            frozen=self.ticked("frozen"),
            need=self.need,
            others=self.cleaned_data.get("cards", ()),
        )


class DiscardQuestion(Question):
    route, tab, heading = "referee:discard", "Discard", "May I discard this?"

    @classmethod
    def arises_under(cls, profile: Profile) -> bool:
        return bool(profile.pile.barred_discards)

    def places(self) -> Sequence[Place]:
        return [Place("card", "My discard", "card")]

    def add_facts(self) -> None:
        pile = self.profile.pile
        if not any(card.scores_as in pile.barred_discards for card in self.cards):
            return
        if pile.barred_until != "round_ends":
            self.add_tick("has_book", "We have a book of them")
        if pile.barred_until == "every_book":
            self.add_tick("others_have_book", "Every other side has one")
        self.add_tick("no_choice", "I hold nothing else that I may discard")

    def ruling(self) -> referee.Ruling:
        return referee.judge_discard(
            self.profile,
            next(iter(self.cards), None),
            has_book=self.ticked("has_book"),
            others_have_book=self.ticked("others_have_book"),
            has_choice=not self.ticked("no_choice"),
        )


class GoingOutQuestion(Question):
    route, tab, heading = "referee:going_out", "Go out", "May we go out?"

    def add_facts(self) -> None:
        profile, going_out = self.profile, self.profile.going_out
        for book in profile.books:
            self.fields[f"books_{book.key}"] = BooksField(capital(book.many))
        if self.game_context:
            self.add_side(self.game_context)
        elif (rounds := max(len(going_out.quota), len(going_out.points))) > 1:
            last = MAX_ROUNDS if profile.end.rounds is None else max(rounds, profile.end.rounds)
            self.fields["round"] = forms.TypedChoiceField(
                label="Round",
                choices=[(number, f"Round {number}") for number in range(1, last + 1)],
                coerce=int,
                required=False,
                error_messages={"invalid_choice": f"The round is a number from 1 to {last}."},
            )
        if profile.deal.foot:
            self.add_tick("in_foot", "I am playing from my foot")
        if self._has_partner and going_out.partner_in_foot and profile.deal.foot:
            self.add_tick("partner_in_foot", "My partner has played from the foot")
        if self._has_partner and going_out.ask_partner:
            self.add_tick("partner_agrees", "My partner agrees")
        if going_out.discard != "optional":
            self.add_tick("discards", "I would discard my last card")
        for card in self._barred_cards:
            label = f"My last discard would be {with_article(card_name(card))}"
            self.add_tick(f"last_{card}", label)

    @property
    def _barred_cards(self) -> Sequence[Card]:
        going_out = self.profile.going_out
        return () if going_out.discard == "never" else going_out.barred_last_discards

    @property
    def _has_partner(self) -> bool:
        return not self.chosen_side or len(self.chosen_side.player_ids) > 1

    @property
    def _round(self) -> int:
        return (
            self.game_context.round_number
            if self.game_context
            else self.cleaned_data.get("round") or 1
        )

    def counters(self) -> Iterator[Counter]:
        quota = self.profile.quota(self._round)
        for book in self.profile.books:
            field, needed = self[f"books_{book.key}"], quota.books.get(book.key, 0)
            chosen = self.cleaned_data.get(field.name) or 0
            most = min(max(USUAL_BOOKS, needed + quota.any), MAX_BOOKS)
            yield Counter(field, needed, sorted({*range(most + 1), chosen}), chosen)

    def ruling(self) -> referee.Ruling:
        last = next((card for card in self._barred_cards if self.ticked(f"last_{card}")), None)
        return referee.judge_going_out(
            self.profile,
            {book.key: self.cleaned_data[f"books_{book.key}"] or 0 for book in self.profile.books},
            self._round,
            in_foot=self.ticked("in_foot"),
            discards=self.ticked("discards") or last is not None,
            has_partner=self._has_partner,
            partner_in_foot=self.ticked("partner_in_foot"),
            partner_agrees=self.ticked("partner_agrees"),
            last_card=referee.read_cards(last)[0] if last else None,
        )


# One for each tab. `OpeningQuestion` shares the hand's, and each links to the other.
QUESTIONS = (
    MeldQuestion,
    HandQuestion,
    AddingQuestion,
    PileQuestion,
    DiscardQuestion,
    GoingOutQuestion,
)
